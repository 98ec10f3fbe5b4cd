import { given } from "../claims.js";
import type { Persona } from "../voice.js";

/** A farm boy who would rather be at home. */
const OTTO: Persona = {
  name: "Pikeman Otto",
  called: "Otto",
  side: "enemy",
  weapon: "pike",
  arrives: [
    'A long pole knocks a shop sign, then another. "Sorry," says a young voice.',
    'A smell of hay and new boots. "Halt," says someone. "Please."',
    "Twelve feet of wood come round the corner. Much later, the footsteps do.",
    "Someone is whispering the pike drill to himself. He is stuck at step three.",
    "Teeth chatter ahead, under a helmet that is too big.",
    'A sneeze. "Bless you," says {hero}. "Thank you," says the enemy.',
  ],
  hits: [
    "The pike pricks from far away.",
    "{name} pokes, as if at hay.",
    '"Sorry!" The pike goes in.',
    "{name} shuts his eyes and pushes.",
    "{name} remembers step four.",
    "{name} trips. The pike does not.",
    "The pike finds a shoulder.",
    '"Was that right?" asks {name}.',
  ],
  grazes: ["The pike nicks an arm.", "The pike wobbles, and pricks.", "{name} uses the wrong end."],
  smashes: ["{name} runs the whole pike in.", "A farm boy's arms, after all."],
  kills: ["{name} holds still. It is enough.", "{foe} walks onto the pike."],
  hurt: [
    '"They said it would be mostly marching," says {name}.',
    '"Could we stop for a bit?" asks {name}.',
    "{name} is crying, but he keeps the pike level.",
    '"I only came for the boots," says {name}.',
  ],
  dies: [
    '"Who will milk Liesl?" says {name}. The pike rolls away.',
    '"Tell my mother I was a sergeant," says {name}.',
    '"Oh," says {name}. "Step five was duck."',
    '"The boots are nearly new," says {name}. "Somebody should have them."',
    '"Sorry," says {name}, one last time.',
  ],
  wins: ['"Sir?" says {name}. "Sir? You can get up now."', "{name} is sick in a doorway."],
  waits: [
    "Otto guards his corner until dark. It is the best day he has had in the army.",
    "Otto's pike is stuck across an alley. It saves his life.",
    "Otto will be home for the harvest, with nothing to tell.",
  ],
};

/** She counts her bolts, for she pays for them herself. */
const GUNDA: Persona = {
  name: "Archer Gunda",
  called: "Gunda",
  side: "enemy",
  weapon: "crossbow",
  arrives: [
    "Click, click, click. Someone is winding a crossbow, and is in no hurry.",
    'Beeswax and goose feathers. "Stand still," says a woman. "Bolts cost money."',
    "A woman is counting crossbow bolts under her breath. The counting stops.",
    "Someone bites an apple, puts it down, and picks up something that creaks.",
    '"A blind one," sighs a woman. "They will only pay me half."',
    "A string is drawn so tight that he can hear it hum.",
  ],
  hits: [
    "A twang, then a bolt.",
    "He hears the bolt too late.",
    '"Two pennies," says {name}.',
    "{name} winds, aims and shoots.",
    "A bolt finds his hip.",
    '"I want that one back."',
    "{name} shoots from one step away.",
    "Click, click, click. Thud.",
  ],
  grazes: ["A bolt skins his scalp.", "A bolt nicks an ear.", "{name} uses a cheap bolt."],
  smashes: ["{name} spends her best bolt."],
  kills: ["This bolt he does not hear.", given("again", "{name} spends one more bolt.")],
  hurt: [
    '"I am not paid enough for this," says {name}. She has worked it out.',
    "The winding is slower now, and skips.",
    '"That coat was new," says {name}, through her teeth.',
    "{name} drops a bolt. For once, she lets it roll.",
  ],
  dies: [
    '"And tomorrow was pay day," says {name}.',
    '"Nine bolts left," says {name}. "What a waste."',
    '"Kuno owes me six pennies," says {name}. "Tell him it still counts."',
    '"A cheap coffin," says {name}. "Ask for the price first."',
    '"Keep the change," says {name}, who has never said it before.',
  ],
  wins: [
    "{name} wipes her bolts, and counts them twice.",
    '"I will need that in writing," says {name}, to nobody.',
  ],
  waits: [
    "Gunda has not spent one bolt all day. She calls that a victory.",
    "Gunda finishes her apple, and sends the Emperor a bill for waiting.",
  ],
};

/** Thirty years of drill, at the top of his voice. */
const KUNO: Persona = {
  name: "Sergeant Kuno",
  called: "Kuno",
  side: "enemy",
  weapon: "halberd",
  arrives: [
    '"YOU THERE! STAND UP STRAIGHT!" For once, {hero} knows just where to aim.',
    "Garlic, boot polish, and one man marching in perfect step.",
    'A halberd bangs the cobbles three times. "NAME AND RANK!"',
    "The windows shake. It is only a man clearing his throat.",
    '"LOOK AT ME WHEN I AM SHOUTING AT YOU!" There is an awkward pause.',
    '"LEFT! LEFT! LEFT!" Something heavy is coming, from the right.',
  ],
  hits: [
    '"ONE!" The halberd chops.',
    given("again", '"AND AGAIN!" It chops again.'),
    "The halberd hooks a knee.",
    "{name} strikes by the book.",
    '"GUARD UP, THAT MAN!"',
    given("again", "The axe side, this time."),
    given("again", "The spike side, this time."),
    given("solid", '"THAT IS HOW IT IS DONE!"'),
  ],
  grazes: [
    "The halberd shaves him.",
    '"SLOPPY!" {name} tells himself.',
    "The pole raps his knuckles.",
  ],
  smashes: [
    "Thirty years of drill land.",
    "The halberd bites to the bone.",
    "{name} chops as if at a log.",
  ],
  kills: ['"DISMISSED!"', "The halberd falls, by the book."],
  hurt: [
    '"I HAVE HAD WORSE FROM MY BARBER!" But {name} is leaning on the halberd.',
    '"CALL THAT A BLOW?" Something rattles when {name} breathes.',
    "{name} orders his legs to stand. They are slow to obey.",
    '"NOBODY GAVE YOU PERMISSION TO BLEED," {name} tells his arm.',
  ],
  dies: [
    '"Good swing, lad," says {name}. His real voice is quite small.',
    '"AT EASE," says {name}, and is.',
    '"Eleven days to my pension," whispers {name}.',
    "{name} dies at attention. It is suddenly possible to hear birds.",
    '"Look after the boy with the pike," says {name}, very softly.',
  ],
  wins: [
    '"ON YOUR FEET!" shouts {name}. Then he takes off his helmet.',
    '"THAT," says {name}, "WAS A SOLDIER."',
  ],
  waits: [
    "Three streets away, Kuno is still shouting at a pigeon.",
    "Kuno lives to draw his pension. His neighbours move house.",
  ],
};

/** He loves the gun. It does not love him. */
const FRITZ: Persona = {
  name: "Gunner Fritz",
  called: "Fritz",
  side: "enemy",
  weapon: "hand cannon",
  arrives: [
    'Rotten eggs and burnt eyebrows. "Now, Berta, be good," someone tells a gun.',
    "Something is hissing. A man is blowing on it, and giggling.",
    '"Halt!" says {hero}. "What?" says a man who smells of gunpowder.',
    'A burning cord, and a happy voice: "You are about to hear the future!"',
    "Someone pours powder into a tube, thinks, and pours in the rest.",
    "All the pigeons leave at once. They have met this man before.",
  ],
  hits: [
    "BOOM. The cannon works.",
    "Berta speaks, and is felt.",
    given("solid", "A roar, and a rain of nails."),
    '"She works!" screams {name}.',
    given("solid", "Thunder, at arm's length."),
    given("solid", "The cannon kicks like a mule."),
  ],
  grazes: ["The ball rolls out, onto a toe.", "The cannon spits hot grit."],
  smashes: ["The whole street jumps.", "BOOM. Then only ringing.", "A wall hits him in the back."],
  kills: [given("failedBefore", "Berta picks this time to work."), "He never hears the bang."],
  fails: [
    "The cannon says: pfft.",
    'Click. "One moment," says {name}.',
    "The fuse goes out. {name} begs it to come back.",
    "A long hiss, and a smell of disappointment.",
    '"She is shy," says {name}. Nothing else happens.',
    "BOOM. A chimney dies, two streets away.",
    "{name} has forgotten the ball. It is a fine noise.",
    "The powder is damp. {name} blames the country.",
    "Nothing. {name} looks down the barrel to see why.",
  ],
  hurt: [
    '"Hit me, not her!" cries {name}, and hugs the gun.',
    '"More powder," mutters {name}. "That is all it needs."',
    "{name} is on fire in a small way, and has not noticed.",
    '"You are standing in the way of science," coughs {name}.',
  ],
  dies: [
    '"Keep her dry," says {name}. The cannon goes off by itself, at a cloud.',
    '"One day everyone will have one," says {name}. What nonsense.',
    '"It worked in the yard," says {name}.',
    '"What?" says {name}.',
    '"Was it loud?" asks {name}. "Yes," says {hero}. {name} dies happy.',
  ],
  wins: [
    '"Did anyone see that?" shouts {name}. "Anyone?"',
    "{name} kisses the cannon, and burns his lips.",
  ],
  waits: [
    "Toward evening there is a distant bang. Fritz has been cleaning his gun.",
    "Fritz's cannon would have worked today. He is sure of it.",
  ],
};

/** Perfect manners, and a low opinion of the war. */
const ADELA: Persona = {
  name: "Captain Adela",
  called: "Adela",
  side: "enemy",
  weapon: "longsword",
  arrives: [
    "Lavender, and oiled steel. A sword leaves its sheath with hardly a sound.",
    '"I am on your left, sir, four steps away," says a woman. "It seems only fair."',
    "Silver spurs, walking slowly. Someone salutes him, knowing he cannot see it.",
    'A glove lands at his feet. A pause. "That was a glove," a woman explains.',
    '"I am told we spoiled your breakfast," says a cool voice. "I do apologise."',
    "A book closes. Someone has marked her page, so she expects to come back.",
  ],
  hits: [
    '"High," says {name}, and cuts.',
    '"Low," says {name}. It is.',
    "The longsword whispers, and cuts.",
    "{name} cuts, neat as a tailor.",
    "Spurs ring left. Steel, right.",
    '"Your pardon." A clean cut.',
    "{name} steps in, and cuts.",
    "He feels it a moment later.",
  ],
  grazes: ["{name} pinks his wrist.", "A cut as thin as paper."],
  smashes: [
    "{name} stops being polite.",
    "A perfect lunge, sadly.",
    "Cold steel, between two ribs.",
  ],
  kills: ['"The heart," says {name}.', "{name} makes it quick."],
  hurt: [
    '"Oh, well struck," says {name}, and moves the sword to her other hand.',
    "One spur is dragging now.",
    '"I advised against this war," says {name}. "In writing."',
    "For the first time, he can hear {name} breathe.",
  ],
  dies: [
    '"I shall never know how the book ends," says {name}.',
    '"Thank you, sir. That was instructive," says {name}, and is still.',
    '"There is a step behind you," says {name}. "Do be careful."',
    '"Such a pretty city," says {name}. "We should have just visited."',
    "{name} cleans her sword and puts it away. Only then does she die.",
  ],
  wins: [
    "{name} lays her own cloak over him, and does not finish her book.",
    '"With eyes, you would have had me," says {name}.',
  ],
  waits: [
    "Adela finishes her book on the cathedral steps. The ending is sad there too.",
    "Adela had hoped to meet him. She leaves her card at the cafeteria.",
  ],
};

/** He speaks of himself as history will. */
const ULRICH: Persona = {
  name: "Marshal Ulrich",
  called: "Ulrich",
  side: "enemy",
  weapon: "war hammer",
  arrives: [
    "Forty medals jingle. Behind them, something heavy drags on the stones.",
    '"And then," says a deep voice, "the Marshal faced him alone. Write that down."',
    "A trumpet, a smell of roast goose, and a horse sighing with relief.",
    '"You have the honour of being killed by Ulrich," says Ulrich.',
  ],
  hits: [
    given("solid", "The hammer drops like a gate."),
    "Medals jingle. The hammer lands.",
    '"The Marshal struck," he says.',
    "The hammer finds a rib.",
    "{name} swings for the painters.",
    "A grunt, then the hammer.",
  ],
  grazes: ["The hammer clips a heel."],
  smashes: [
    "The cobbles crack under him.",
    "His teeth ring like cups.",
    "The hammer lifts him clear.",
  ],
  kills: ["The hammer closes the chapter.", '"The end," says {name}.'],
  hurt: [
    '"Leave this part out," {name} tells his clerk. The clerk has gone.',
    "Medals are rolling down the street, one by one.",
    '"The Marshal was only pretending," gasps {name}.',
  ],
  dies: [
    '"I had some last words ready," says {name}. "They are in my other coat."',
    '"Say there were a hundred of him," says {name}.',
    "{name} settles like a cupboard full of spoons.",
  ],
  wins: ["{name} puts one foot on him, and holds still for the painter."],
  waits: ["Ulrich writes that he did it himself, and is given a medal."],
};

export const SOLDIERS: readonly Persona[] = [OTTO, GUNDA, KUNO, FRITZ, ADELA, ULRICH];
