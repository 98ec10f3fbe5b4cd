/** One way to tell a trial. Its messages may hold `{name}` and `{word}`. */
export interface Telling {
  readonly challenge: string;
  readonly success: string;
  readonly failure: string;
}

/** One kind of trial. */
export interface Trial extends Telling {
  readonly name: string;
  /** A player who is described by one of these words passes the trial. */
  readonly words: readonly string[];
  /** These pass it too, but the computer never picks one, so adding one changes no seed. */
  readonly synonyms?: readonly string[];
  readonly retellings?: readonly Telling[];
}

export interface TrialsScenario {
  readonly health: number;
  readonly trials: number;
  readonly pool: readonly Trial[];
}

const spaced = (words: string): string[] => words.trim().split(/\s+/);

const STRENGTH: Trial = {
  name: "strength",
  words: spaced("strong mighty powerful muscular brawny burly sturdy tough buff strength"),
  synonyms: spaced(`
    aggressive ambitious angry badass beefy big bold brave brutal confident courageous dangerous
    deadly dedicated dependable determined diligent disciplined dogged driven epic fat fearless
    ferocious fierce fit forceful formidable furious gallant giant great gritty grumpy gutsy hard
    hardworking hardy healthy heavy hefty heroic huge hungry immortal independent indestructible
    intense invincible jacked large legendary loud massive mean motivated persistent plucky
    protective proud relentless reliable resilient resolute responsible ripped robust rugged
    ruthless savage solid steadfast steady stoic stout stronger strongest stubborn swole tall
    tenacious unstoppable valiant vigorous violent
  `),
  challenge: "A stone as big as a cottage blocks the path.",
  success: "You put your shoulder to it. The stone thinks it over, and rolls aside.",
  failure: "You push until something gives. It is not the stone.",
};

const SPEED: Trial = {
  name: "speed",
  words: spaced("fast quick swift speedy rapid nimble agile fleet athletic speed"),
  synonyms: spaced(`
    acrobatic active adaptable adventurous alert anxious bouncy brisk busy chaotic cowardly crazy
    daring deft dexterous eager efficient elusive energetic evasive faster fastest flexible free
    graceful hasty hyper impatient impulsive invisible keen lean light lithe little lively nervous
    punctual quicker quiet reckless restless scared short shy silent skinny slim slippery small
    snappy sneaky spontaneous sporty sprightly spry stealthy swift-footed thin timid tiny wild
    young youthful zippy
  `),
  challenge: "A rotten log lies across a gorge. It will hold for one short run.",
  success: "You are across before the log has noticed.",
  failure: "You and the log reach the middle together, and then the river.",
};

const WIT: Trial = {
  name: "wit",
  words: spaced("clever smart witty wise intelligent bright cunning sharp brainy shrewd wit"),
  synonyms: spaced(`
    analytical artistic astute bookish brilliant calm canny capable careful cautious competent
    crafty creative curious cynical devious eccentric educated experienced focused geeky genius
    gifted imaginative ingenious inquisitive insightful intellectual introverted intuitive
    inventive knowledgeable lazy learned logical magical methodical mysterious nerdy observant odd
    old organised organized original patient perceptive philosophical practical pragmatic precise
    prudent quick-witted quirky rational resourceful sarcastic sceptical scholarly sensible
    serious skeptical skilful skilled skillful sleepy sly smarter smartest strange strategic
    studious talented thoughtful tired tricky weird wily
  `),
  challenge: "A sphinx lies in the road, and has a riddle ready.",
  success: "You answer before she has finished. She sulks, and moves her tail.",
  failure: "You guess a teapot. She lets you pass, with a cuff to remember her by.",
};

const CHARM: Trial = {
  name: "charm",
  words: spaced("charming charismatic friendly kind nice likeable likable lovely handsome charm"),
  synonyms: spaced(`
    adorable amazing amusing attractive awesome beautiful caring chatty cheerful chill
    compassionate considerate cool courteous cute dashing easygoing elegant eloquent empathetic
    enthusiastic extroverted fabulous fair faithful famous fantastic fortunate fun funny generous
    gentle good goofy gorgeous gracious happy helpful hilarious honest honorable honourable
    hopeful hot humble humorous jolly joyful just lovable loving loyal lucky merry modest noble
    optimistic outgoing passionate peaceful perfect persuasive playful pleasant polite popular
    positive pretty relaxed rich romantic selfless sexy silly sincere sociable social stylish
    suave sweet talkative true trustworthy warm wonderful
  `),
  challenge: "A troll keeps the toll gate, and nobody has asked about his day.",
  success: "You ask. An hour later he waves you through, with sandwiches.",
  failure: "You praise his wart. He throws you over the gate.",
};

export const MOUNTAIN_ROAD: TrialsScenario = {
  health: 3,
  trials: 5,
  pool: [STRENGTH, SPEED, WIT, CHARM],
};
