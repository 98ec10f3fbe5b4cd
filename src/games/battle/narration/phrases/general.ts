// For anyone: a wolf, a wizard or a slime. So no phrase here has a pronoun, a helmet or a voice.
// A blow's phrase has room for 32 letters, so that it fits beside its bar at 60 columns.
import type { Faction } from "../../domain/events.js";
import { given } from "../claims.js";
import type { Phrases, Tale, FighterVoice } from "../voice.js";

const FIGHTER: FighterVoice = {
  hits: [
    "{name} hits {foe}.",
    "{name} strikes {foe}.",
    "{name} catches {foe}.",
    "{name} wounds {foe}.",
    "{name} gets to {foe}.",
    "{name} hurts {foe}.",
    "{name} finds a gap.",
    "{name} lands one.",
    "{name} gets through.",
    given("again", "{name} presses on."),
    given("solid", "{name} aims well."),
    "{name} scores a hit.",
    "{name} connects.",
    "{name} does not miss.",
    given("solid", "{name} times it well."),
    given("solid", "{name} makes it count."),
    given("again", "{name} gives no rest."),
    "{name} finds the mark.",
  ],
  grazes: [
    "{name} grazes {foe}.",
    "{name} stings {foe}.",
    "{name} nicks {foe}.",
    "{name} leaves a scratch.",
    "{name} does little harm.",
  ],
  smashes: [
    "{name} hits {foe} hard.",
    "{name} shakes {foe}.",
    "{name} batters {foe}.",
    "{name} holds nothing back.",
    "{name} lands a heavy one.",
    "{name} does real harm.",
  ],
  kills: [
    "{name} fells {foe}.",
    given("lastSeen", "{name} finishes {foe}."),
    "{name} drops {foe}.",
    "{name} brings {foe} down.",
    "{name} lays {foe} low.",
    given("lastSeen", "{name} puts an end to {foe}."),
  ],
  misses: [
    "{name} misses {foe}.",
    "{name} goes for {foe}, and misses.",
    "{name} aims at {foe}, and misses.",
    given("wild", "{name} misses {foe} by a long way."),
    "{name} cannot get at {foe}.",
    "{name} tries for {foe}. No luck.",
    given("nimble", "{name} is too slow for {foe}."),
    given("nimble", "{name} attacks, but {foe} has moved."),
    given("nimble", "{name} attacks the place where {foe} was."),
    given("nimble", "{name} looks for a gap, and {foe} leaves none."),
    "{name} attacks, and {foe} is unhurt.",
  ],
  fails: [
    "{name} attacks {foe}, and does no harm.",
    "{name} reaches {foe}, but with no force.",
    "{name} hits, and {foe} hardly notices.",
    "{name} does nothing to {foe} but annoy.",
  ],
};

const HERO: FighterVoice = {
  ...FIGHTER,
  hurt: ["{name} cannot take much more of this.", "{name} is still standing, but only just."],
  dies: [
    "{name} will go no further.",
    "{name} stays down.",
    "{name} tries to get up. The ground is stronger.",
  ],
};

const ENEMY: FighterVoice = {
  ...FIGHTER,
  arrives: [
    "The way is blocked, and not by accident.",
    "Something moves ahead. It is not moving away.",
    "{name} was here first, and means to stay.",
    "{name} has been waiting for this.",
    "There is no way round {name}.",
    "It was quiet for almost a minute.",
    "{name} has heard the noise, and comes to add to it.",
    "A few steps more, and there is {name}.",
  ],
  hurt: [
    "{name} is slowing down.",
    "{name} had expected an easier day.",
    "{name} gives ground.",
    "{name} should run now, and does not.",
  ],
  dies: [
    "The dust settles on {name}.",
    "{name} does not get up.",
    "{name} has nothing more to add.",
    "That is the last of {name}.",
    "{name} stops, all at once.",
    "{name} will trouble nobody again.",
    "The ground takes {name} without complaint.",
  ],
  wins: ["{name} waits a moment, to be sure.", "{name} looks round."],
};

const CITIZEN: FighterVoice = {
  arrives: [
    "{name} has picked the wrong street.",
    "{name} only came out to see what the noise was.",
    "{name} is trying to get home.",
  ],
  hurt: ["{name} does not strike back.", "{name} looks for a way out."],
  dies: ["{name} was no enemy. It is too late to ask.", "{name} had no part in this."],
  escapes: ["{name} sees a gap, and runs.", "{name} has never run so fast."],
  regret: ["{name} was in the way, and nobody stopped to ask why."],
};

export const GENERAL_VOICES: Readonly<Record<Faction, FighterVoice>> = {
  hero: HERO,
  enemy: ENEMY,
  citizen: CITIZEN,
};

/** Phrases for blows that involve a save, a defence or a critical hit. */
export const BLOWS = {
  /** Short, to leave room for "Critical!" or "Resisted.". */
  bare: ["{name} hits.", "{name} strikes.", "{name} scores.", "{name} gets in."],
  bareSaved: ["{foe} saves."],
  bareUnsaved: ["{foe} is hit."],
  plain: ["{name} hits {foe}.", "{name} strikes {foe}."],
  suffered: ["{foe} is hurt."],
  down: ["{name} hits {foe}, who is down."],
  unsaved: ["{foe} fails the save.", "{foe} does not save."],
  unharmed: ["{foe} fails the save, but takes no harm."],
  halved: ["{foe} saves for half.", "{foe} saves: half."],
  saved: ["{foe} saves, and takes no harm.", "{foe} saves, and is unhurt."],
  blocked: [
    "{name} hits {foe}, but nothing gets through.",
    "{name} hits, and {foe} takes no harm from it.",
  ],
} as const satisfies Record<string, Phrases>;

export const GROUP_ARRIVES: Phrases = [
  "The way is blocked, and there is no way round.",
  "Nobody asks any questions.",
  "This one will not be settled by talking.",
  "There is just time to count them.",
  "Nobody steps aside.",
];

export const LONG_FIGHT: Phrases = [
  "This is taking a long time. Everyone has noticed.",
  "It has stopped being a fight, and become work.",
  "Both sides would like to sit down. Neither will say so first.",
  "A crow lands nearby, and settles in to wait.",
  "Nobody had planned on this much of it.",
  "The shadows have moved since this began.",
];

export const ODDS = {
  steady: [],
  rising: [
    "Somebody starts to take bets.",
    "Stranger things have happened.",
    "The crows look less sure.",
    "It is too early to hope. Almost.",
    "Nobody say a word.",
  ],
  falling: [
    "That one was expensive.",
    "The crows move a roof closer.",
    "The bets are being taken back.",
    "It looked better a minute ago.",
  ],
  hopeless: ["The gravedigger fetches a spade.", "Nobody has the heart to mention it."],
  safe: ["The crows go home.", "Nobody is taking bets."],
} as const satisfies Record<string, Phrases>;

export const GENERAL_TALE: Tale = {
  opening: [],
  enemy: ["enemy", "enemies"],
  place: "",
  isBlind: false,
  cast: [],
  sides: {},
  epilogues: {
    victory: [
      "It is quiet. That takes some getting used to.",
      given("killed", "The story will be told often, and the enemy will grow each time."),
      "There is nobody left to fight, and a long walk home.",
    ],
    "hero-dead": [
      "Somebody else will have to try.",
      "It was a good plan, right up to the end.",
      "The songs, if there are any, will be short.",
    ],
    "innocent-killed": [
      "Nobody will remember the rest of the day. Only this.",
      "There will be no songs about it.",
    ],
    stalemate: [
      "In the end both sides go home, and both say that they won.",
      "For all anyone knows, they are still at it.",
    ],
  },
};
