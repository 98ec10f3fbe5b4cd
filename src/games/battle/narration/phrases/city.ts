import { given } from "../claims.js";
import type { Phrases, Tale } from "../voice.js";
import { BY_EAR } from "./by-ear.js";
import { CITIZENS } from "./citizens.js";
import { GENERAL_TALE } from "./general.js";
import { SOLDIERS } from "./soldiers.js";

const AT_BREAKFAST: Phrases = [
  "{hero}, who is blind, is at breakfast in Queen Sophia's Cafeteria.",
  "Every day {hero}, who is blind, has breakfast at Queen Sophia's Cafeteria.",
  "{hero}, who is blind, has his usual table at Queen Sophia's Cafeteria.",
  "In Queen Sophia's Cafeteria, blind {hero} has just got his breakfast.",
];

const INVASION: Phrases = [
  "His cup starts to rattle. The army of the German Empire is in the city.",
  "Then all the bells ring at once: the army of the German Empire has broken in.",
  "He is the first to hear the gate fall. It is the army of the German Empire.",
  "He smells smoke, and it is not the toast. The German Empire has invaded.",
  "The army of the German Empire breaks in before he has found the honey.",
  "Every other spoon stops. The army of the German Empire is at the door.",
  "A cannonball comes in without knocking. The German Empire has arrived.",
  "The waiter runs past without the milk. The German Empire has invaded.",
];

const RESOLVE: Phrases = [
  "A noble hero does not flee. He puts down his spoon.",
  "A noble hero does not flee. The porridge will have to wait.",
  "A noble hero does not flee, not even on an empty stomach.",
  "A noble hero does not flee. He folds his napkin and stands.",
  'A noble hero does not flee. "Keep it warm," he tells the cook.',
  "A noble hero does not flee. He does finish his tea.",
  "A noble hero does not flee, even when he knows where the back door is.",
  "A noble hero does not flee. He leaves a coin by the bowl.",
  "A noble hero does not flee. He asks which way the noise is worst.",
  "A noble hero does not flee. He puts a bun in his pocket for later.",
];

const EPILOGUES: Tale["epilogues"] = {
  victory: [
    "{hero} walks back to his table. The porridge is cold. He eats all of it.",
    'The whole city is cheering. "Who won?" asks {hero}.',
    "They will put up a statue. {hero} asks them to make it face the cafeteria.",
    "The bells stop at last. Far away, {hero} hears the cook put the pot back on.",
    'The cook brings {hero} a fresh bowl. "You were gone a while," she says.',
    given("citizens", "People ask {hero} how he knew the soldiers from the rest. He does not say."),
  ],
  "hero-dead": [
    "At Queen Sophia's the cook keeps a bowl warm until closing time.",
    "They bury {hero} with his spoon. Nobody ever sits at that table again.",
    given("killed", "{hero} killed no one but the enemy. Few in this war will say as much."),
    "The Emperor's report calls it a small delay near a cafeteria.",
    "Next morning the cook fills {hero}'s bowl, from habit, and stands holding it.",
    "The waiter comes back with the milk, and looks round for {hero}.",
    "The invaders eat at Queen Sophia's that night. The soup is very salty.",
    "Children play at being {hero} for years, with their eyes shut.",
    "A stray dog finds {hero}'s breakfast, and is the only one to profit.",
    "The city falls by noon. It remembers who got up from breakfast.",
  ],
  "innocent-killed": [
    "{hero} sits down on the stones. The soldiers walk round him.",
    "Nobody says a word to {hero}. He can hear every one of them not saying it.",
    "{hero} lays the weapon down, and asks to be led to the judge.",
    "{hero}'s table is free the next morning, and every morning after.",
    "The city forgives the invaders first.",
    "{hero} lives for many years, and leaves any town that rings its bells.",
    "When the soldiers find {hero}, he is trying to stop the blood with his napkin.",
    "Back at Queen Sophia's, {hero}'s porridge is still warm.",
    "The bells start again, slowly this time. {hero} knows who they are for.",
    "The judge asks what {hero} saw. Nobody laughs.",
    "A child takes {hero} by the hand and leads him home. She does not know yet.",
    "{hero} pays for the funeral, and listens to it from across the river.",
    "The cook turns {hero}'s chair to the wall, and cannot say why.",
    "{hero} asks the bell ringer what it was all for. The bell ringer is deaf.",
    "Somebody washes the street. {hero} listens to the bucket until dark.",
    "The war is over in a week. For {hero} it is always that morning.",
    "The neighbours still greet {hero}, a little too kindly.",
    "{hero} learns every footstep in the city by heart. It is too late.",
    "They leave the weapon where {hero} dropped it. Grass grows round it.",
    given("killed", "The Emperor sends {hero} a medal. It is the worst thing anyone could do."),
  ],
  stalemate: GENERAL_TALE.epilogues.stalemate,
};

export const BREAKFAST_TALE: Tale = {
  opening: [AT_BREAKFAST, INVASION, RESOLVE],
  enemy: ["soldier", "soldiers"],
  place: " in the city",
  isBlind: true,
  cast: [...SOLDIERS, ...CITIZENS],
  sides: BY_EAR,
  epilogues: EPILOGUES,
};

const MARKET: Phrases = [
  "It is market day, so people are awake, and quick on their feet.",
  "It is market day. The streets are full of stalls to hide behind.",
];

export const MARKET_TALE: Tale = {
  ...BREAKFAST_TALE,
  opening: [AT_BREAKFAST, INVASION, MARKET, RESOLVE],
};

const LAST_STAND: Phrases = [
  "This time the citizens have fled. Whatever he hears, he may hit.",
  "The citizens are safe in the cellars. The cook has locked them in herself.",
];

export const LAST_STAND_TALE: Tale = {
  ...BREAKFAST_TALE,
  opening: [AT_BREAKFAST, INVASION, LAST_STAND, RESOLVE],
};

/** For Ziska in a scenario of a designer's own, whose enemies may be anything. */
export const ZISKA_TALE: Tale = {
  ...BREAKFAST_TALE,
  opening: [["{hero}, who is blind, is at breakfast when the trouble starts."], RESOLVE],
  enemy: GENERAL_TALE.enemy,
  place: "",
  epilogues: GENERAL_TALE.epilogues,
};
