// He takes each for a soldier. The reader is given the clues, and he gets them too late.
import type { Persona } from "../voice.js";

const LUDMILA: Persona = {
  name: "Baker Ludmila",
  called: "Ludmila",
  side: "citizen",
  weapon: "loaf of rye",
  arrives: [
    "Smoke, and quick steps. Someone runs at him, holding something like a club.",
    "Someone smells of fire, and has been up since three. A soldier, then.",
    "Wooden shoes, coming fast. Something long and hard is pushed at his chest.",
    "Dust in the air, fine and dry. Gunpowder, he thinks.",
    "A strong hand takes his sleeve, just as every bell in the city begins.",
    "Someone has been looking for him, street by street. Now they have found him.",
    "He smells rye. So they have robbed the bakery already.",
  ],
  hurt: [
    'A shout, under the bells. It ends in "...ead!" Dead, he supposes.',
    "The enemy holds up the club, but does not swing it.",
    "The voice is almost one that he knows. The bells take it away.",
    "A soft dust settles on his face.",
    "Something breaks with a crackle, like a crust. A shield, perhaps.",
    "The enemy seems to know his name. They have good spies.",
    'He hears "...every morning..." and then only bells.',
    "A hand pushes at his face. It smells of yeast.",
  ],
  dies: [
    "The bells stop. He feels for the club, and it is warm. It is a loaf of rye.",
    'The bells stop. "You left without your bread," says {name}.',
    "He kneels to take the helmet. There is a cloth, a braid, and flour.",
    "He licks the dust from his lips. Flour. He has eaten her bread for nine years.",
    'In the quiet a child calls from the bakery: "Mother? They are burning."',
    "The club rolls against his foot. It has his mark cut in the crust.",
  ],
  escapes: [
    "A loaf hits him in the face. When he has understood it, the steps are gone.",
    '"It is ME, you old fool!" A door slams. He will pay double for bread.',
    "A cloud of flour, a fit of sneezing, and he is alone.",
  ],
  regret: [
    "the bells. One breath of quiet, and he would have known her voice.",
    "{name} saw his bread left on the table, and ran after him with it.",
    "{name} could have stayed in the cellar. But she had loaves to deliver.",
    "he turned left at the well. The soldiers were to the right.",
  ],
  waits: [
    "Ludmila takes the second batch out of the oven. She has heard nothing.",
    "Ludmila puts a loaf aside for him, as she does every day.",
  ],
};

const VOJTA: Persona = {
  name: "Old Vojta",
  called: "Vojta",
  side: "citizen",
  arrives: [
    "Step, step, tap. Step, step, tap. A man with a spear, walking carefully.",
    "Someone is creeping up on him, very slowly indeed.",
    "Pipe smoke, or a gunner's fuse. The bells begin before he can ask.",
    "Something rattles in a wooden box. Bullets, he thinks.",
    '"Who goes there?" he calls. No answer. An honest man would have heard.',
    "Joints creak ahead, just like armour.",
    "Someone stands in the middle of the street and does not run. A veteran.",
  ],
  hurt: [
    "A thin voice says something. The bells say it louder.",
    "A stick clatters away. Disarmed, and still the man does not give up.",
    "Small wooden things roll over the cobbles.",
    "The enemy weighs almost nothing. They must be starving, over there.",
    'He hears "...your move..." A taunt, no doubt.',
    "A hand pats his arm, twice. It is a strange way to fight.",
    "That cough. Where has he heard that cough?",
  ],
  dies: [
    "The bells stop. He steps on a chess king. They always play on Tuesdays.",
    'The bells stop. "I only came to walk you home," says {name}.',
    "He feels for the spear. It is a walking stick. He carved it himself.",
    "He touches the face, to know his enemy. He has known it for fifty years.",
    "A small dog comes and lies down by the body. He knows the dog.",
    '"You always did attack too early," says {name}, who taught him chess.',
  ],
  escapes: [
    "Step, tap, step, tap, steptapsteptap. {name} has not run in thirty years.",
    "A stick hooks his ankle. By the time he is up, there is only pipe smoke.",
    "{name} sits down behind a barrel, and is simply not found.",
  ],
  regret: [
    "{name} is deaf, and nobody had told him about the war.",
    "{name} thought that a blind man should not be out alone on such a day.",
    "one more spoonful of porridge, and {name} would have been home.",
    "on any other day, {name} would have slept until noon.",
  ],
  waits: [
    "Vojta has set up the chess board, and wonders what is keeping him.",
    "Vojta sleeps through the whole war, and is cross to have missed it.",
  ],
};

const BARA: Persona = {
  name: "Fishwife Bara",
  called: "Bara",
  side: "citizen",
  weapon: "carp",
  arrives: [
    "A smell of river and blood, and a voice that could command an army.",
    "Someone is swinging something wet and heavy, and swearing.",
    "Scales rustle. Scale armour, he thinks: an officer.",
    "A knife is being sharpened, by someone who does it every day.",
  ],
  hurt: [
    "The bells hide the words, which is just as well.",
    "Something cold slaps his cheek, and wriggles.",
    'He hears "...fresh today..." So more troops have come.',
    "A bucket goes over. His boots are full of water.",
    "No soldier knows that many curses. It makes him wonder, but not enough.",
  ],
  dies: [
    "The bells stop. On the stones something is still flapping. It is a carp.",
    '"I saved you the big one," says {name}. "For Friday."',
    "He feels for the armour. The scales come off on his fingers.",
  ],
  escapes: [
    "He takes a carp full in the ear. {name} leaves, still giving her opinion.",
    "He slips on an eel. {name} does not wait to help him up.",
    "A splash. {name} has always said that the river is quicker.",
  ],
  regret: [
    "{name} would not leave her stall with the fish unsold.",
    "{name} has the loudest voice in the city. The bells were louder.",
  ],
  waits: ["Bara sells the invaders yesterday's carp. It does more harm than he did."],
};

export const CITIZENS: readonly Persona[] = [LUDMILA, VOJTA, BARA];
