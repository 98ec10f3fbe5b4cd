// A fight as a blind hero meets it. These suit any weapon, and any foe.
import { given } from "../claims.js";
import type { Tale, FighterVoice } from "../voice.js";

const HERO: FighterVoice = {
  hits: [
    "He aims at the breathing.",
    "A foot scrapes. He answers it.",
    "He swings at the sound.",
    "He waits, listens, and hits.",
    "He hits at a smell of sweat.",
    "He guesses left, and hits.",
    "A pebble turns. He hits there.",
    "The air moves, and he hits.",
    "He hits where it is warmest.",
    given("solid", "He listens, and leans into it."),
    "An echo gives {foe} away.",
    "He counts two steps, and hits.",
    "{foe} swallows. He hears it.",
    "He finds {foe} with his elbow.",
    "A sniff is all he needs.",
    "He cocks an ear, and hits.",
  ],
  misses: [
    "He swings at an echo, and misses.",
    "He hits a wall. The wall had done nothing.",
    "He guesses left. It is right.",
    "He swings, and hears only the wind of it.",
  ],
  hurt: [
    "His own heart is now the loudest thing in the street.",
    "His boots are wet inside. It has not been raining.",
    "The sounds are going far away. He calls them back.",
    "He tastes iron. He thinks of the porridge, and stays on his feet.",
    "He can no longer tell the bells from the ringing in his head.",
  ],
  dies: [
    "The stones are warm from the sun. He had not noticed it was a fine day.",
    "He listens for the next blow. It is very quiet. So this is quiet.",
    '"Keep my table," says {name}.',
    "Somewhere a spoon is scraping a bowl. He follows the sound.",
    "He has never been afraid of the dark, and he does not start now.",
    '"Did I win?" asks {name}. Someone kind says yes.',
  ],
};

const ENEMY: FighterVoice = {
  arrives: [
    "Something ahead is trying not to breathe.",
    "The warmth of the sun leaves his face. Someone is standing in it.",
    "The birds stop. He stops too.",
    "A new smell, and not a friendly one.",
    "Steps come toward him. All the others today were going away.",
    "The echo of his own feet comes back too soon.",
    "Gravel shifts, close by.",
    "The hair rises on his neck. It is seldom wrong.",
  ],
  hits: [
    "He hears it coming, too late.",
    given("faceless", "It comes from the quiet side."),
    "A rush of air, then pain.",
    "He ducks into it.",
    "It hits him from behind.",
    "He blocks an echo, and is hit.",
    given("faceless", "That one made no sound at all."),
    given("again", "Now he knows where {name} is."),
  ],
  misses: [
    "He hears it coming, and {name} misses.",
    "Something passes his ear. {name} has missed.",
  ],
  hurt: ["The breathing ahead has a whistle in it now.", "{name} is easier to hear now."],
  dies: ["He waits, but nothing gets up.", "He listens. There is one breath fewer in the world."],
};

const CITIZEN: FighterVoice = {
  arrives: [
    "Footsteps. To {hero}, they all sound alike.",
    "Someone calls out, but the bells drown the words.",
    "A door opens at the worst possible moment.",
  ],
  struck: [
    "No armour. A scout, then.",
    "It lands on cloth.",
    "It is easier than it should be.",
    "Nothing blocks the blow.",
    "He hears no steel answer.",
    "The enemy does not even duck.",
    "He strikes where the steps stop.",
  ],
  felled: [
    given("again", "He strikes once more."),
    given("again", "The last blow is easy."),
    "The enemy goes down.",
    "Something light falls over.",
    "He finishes it, as he must.",
    "It is over very quickly.",
  ],
  hurt: ["A cry, lost under the bells.", "He waits for the answering blow. It does not come."],
  dies: [
    "The bells stop. He feels for a weapon, and finds a door key.",
    "In the quiet, someone at a window screams a name: {name}.",
  ],
  escapes: ["Soft shoes run away. Soldiers do not wear soft shoes. He goes cold."],
  regret: ["{name} called out, and the bells were louder."],
};

export const BY_EAR: Tale["sides"] = { hero: HERO, enemy: ENEMY, citizen: CITIZEN };
