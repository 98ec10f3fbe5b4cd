import type { Telling } from "../scenario/scenario.js";

/** More ways to tell each built-in kind of trial, by the kind's name. */
export const BUILT_IN_RETELLINGS: Readonly<Record<string, readonly Telling[]>> = {
  strength: [
    {
      challenge: "An iron gate has rusted shut across the road, with a smug look.",
      success: "You lift it off its hinges, and lean it politely against a tree.",
      failure: "You charge it. It rings a fine low note, and so does your head.",
    },
    {
      challenge: "An ox has gone to sleep on the only bridge.",
      success: "You carry it to the bank. It never wakes, and dreams of flying.",
      failure: "You heave. It rolls over in its sleep, on to you.",
    },
    {
      challenge: "A giant's daughter lets nobody by who cannot beat her at arm wrestling.",
      success: "Her hand goes down. She is delighted, and asks for the best of three.",
      failure: "She is only six, and she throws you a fair way up the road.",
    },
    {
      challenge: "The road goes on at the top of a cliff. Someone has left a rope.",
      success: "You go up hand over hand, and bring a tired goat along.",
      failure: "Your arms give up half-way. The second try goes better, and hurts more.",
    },
    {
      challenge: "A cart of cheeses breaks loose, and comes down the hill at you.",
      success: "You stop it with one hand. The carter pays you in cheese.",
      failure: "You stand firm. It is a matter of some forty cheeses.",
    },
  ],
  speed: [
    {
      challenge: "Up ahead the drawbridge is rising, and the guard is going to lunch.",
      success: "You run up one half, jump, and stroll down the other.",
      failure: "You arrive just in time to see the moat from the inside.",
    },
    {
      challenge: "You have stepped in a wasps' nest. They would like a word.",
      success: "They give up at the second milestone, out of breath.",
      failure: "They have their word, one after another.",
    },
    {
      challenge: "High above you, somebody sneezes. The snow begins to move.",
      success: "It fills the road behind you, and does not even dust your heels.",
      failure: "You finish this part of the road as a snowball.",
    },
    {
      challenge: "The path crosses a meadow. The meadow belongs to a bull.",
      success: "You are over the far fence while he is still pawing the ground.",
      failure: "You do get over the far fence, with his help.",
    },
    {
      challenge: "A geyser blows in the middle of the pass, on every count of ten.",
      success: "You are through by four, and stop to watch it.",
      failure: "You are nearly through by ten. At least you are clean.",
    },
  ],
  wit: [
    {
      challenge: "Two brothers guard a fork in the road. Each says that the other lies.",
      success: "You ignore them both, and read the signpost.",
      failure: "You trust the taller one. His road leads through the brambles.",
    },
    {
      challenge: "A ferryman must get a wolf, a goat and a cabbage across before you.",
      success: "You have it worked out in seven crossings. He writes it on his sleeve.",
      failure: "Your plan leaves you alone with the wolf.",
    },
    {
      challenge: "A witch has grown a hedge maze across the valley, for a hobby.",
      success: "You follow her washing line, and come out at the back door.",
      failure: "On the third day you leave through the hedge. It is holly.",
    },
    {
      challenge: "A goblin hides the key of the tunnel under one of three cups.",
      success: "You point to his sleeve. He says that you are no fun.",
      failure: "You try all three. He opens the tunnel in return for your boots.",
    },
    {
      challenge: "A tower door has nine levers, and a long poem about which to pull.",
      success: "You notice that the door is not locked.",
      failure: "You pull the one that rhymes. It works the trapdoor.",
    },
  ],
  charm: [
    {
      challenge: "A dragon lies across the pass, and feels that she is getting old.",
      success: "You refuse to believe that she is over nine hundred. She flies you across.",
      failure: "You agree with her. Your eyebrows will grow back.",
    },
    {
      challenge: "Robbers step out of the trees, and ask for your money or your life.",
      success: "By dusk you are godparent to two of their children.",
      failure: "You try a joke. They have heard it, and hit you twice.",
    },
    {
      challenge: "Night falls, and the only inn says that it is full.",
      success: "The landlady finds you a feather bed. It is her husband's.",
      failure: "She finds you a place with the pig, who kicks.",
    },
    {
      challenge: "A ghost haunts the covered bridge, and nobody ever stays to listen.",
      success: "You hear the whole story, and weep in the right places. He lights your way.",
      failure: "You yawn at the beheading. He throws the head at you.",
    },
    {
      challenge: "Forty geese hold the village green, and they take no prisoners.",
      success: "You bow to the eldest. They escort you out with full honours.",
      failure: 'You say "shoo". It is a grave insult among geese.',
    },
  ],
};
