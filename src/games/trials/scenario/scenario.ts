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
  readonly retellings?: readonly Telling[];
}

export interface TrialsScenario {
  readonly health: number;
  readonly trials: number;
  readonly pool: readonly Trial[];
}

const spaced = (words: string): string[] => words.split(" ");

const STRENGTH: Trial = {
  name: "strength",
  words: spaced("strong mighty powerful muscular brawny burly sturdy tough buff strength"),
  challenge: "A stone as big as a cottage blocks the path.",
  success: "You put your shoulder to it. The stone thinks it over, and rolls aside.",
  failure: "You push until something gives. It is not the stone.",
};

const SPEED: Trial = {
  name: "speed",
  words: spaced("fast quick swift speedy rapid nimble agile fleet athletic speed"),
  challenge: "A rotten log lies across a gorge. It will hold for one short run.",
  success: "You are across before the log has noticed.",
  failure: "You and the log reach the middle together, and then the river.",
};

const WIT: Trial = {
  name: "wit",
  words: spaced("clever smart witty wise intelligent bright cunning sharp brainy shrewd wit"),
  challenge: "A sphinx lies in the road, and has a riddle ready.",
  success: "You answer before she has finished. She sulks, and moves her tail.",
  failure: "You guess a teapot. She lets you pass, with a cuff to remember her by.",
};

const CHARM: Trial = {
  name: "charm",
  words: spaced("charming charismatic friendly kind nice likeable likable lovely handsome charm"),
  challenge: "A troll keeps the toll gate, and nobody has asked about his day.",
  success: "You ask. An hour later he waves you through, with sandwiches.",
  failure: "You praise his wart. He throws you over the gate.",
};

export const MOUNTAIN_ROAD: TrialsScenario = {
  health: 3,
  trials: 5,
  pool: [STRENGTH, SPEED, WIT, CHARM],
};
