import { QUIT } from "../../../engine/events.js";

export const OPENING =
  "Home lies on the far side of the mountain, and the only road is a testing one.";
export const GREETING = "Well met, {name}.";
export const WANTED = 'It wanted {kind}: a word like "{fitting}", not "{word}".';
export const UNKNOWN_WORD =
  'But the road does not know "{word}", so it will pass no trial. It knows words such as {known}.';
export const COLLAPSE =
  "That was the last of your health, and of your hope of supper. A carter picks you up. He will not go round the trials, so you face the rest from his cart.";

export const ENDINGS = {
  happy:
    "You come over the mountain on your own feet, and supper is still warm. Well done, {name}.",
  bad: "You come over the mountain on a cart, and supper is long gone. Better luck next time, {name}.",
  [QUIT]: "You turn back, {name}. The mountain will keep.",
};

const DOOR = "At the foot of the road stands a door with no handle.";

export const FOR_AN_ADJECTIVE = {
  praise: "So you are {word}. A fine thing to be, and the world has too little of it.",
  door: `${DOOR} Carved above it: "Only the {word} may pass." You are as {word} as anyone it has ever seen, and it swings open.`,
};

/** Used when the word is a noun, such as a kind's name: "as speed as anyone" would be wrong. */
export const FOR_A_NOUN = {
  praise: 'So the word for you is "{word}". A fine word, and the world has too little of it.',
  door: `${DOOR} One word is carved above it: "{word}". The door has never seen a better match, and it swings open.`,
};
