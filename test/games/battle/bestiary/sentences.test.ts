import { describe, expect, it } from "vitest";
import { HEAD, hit, monstersIn, monsterWith } from "./reading.js";

const actionsOf = (...lines) => {
  const { actions, leftOut } = monsterWith("Actions", ...lines);
  expect(leftOut).toEqual([]);
  return actions;
};
const rider = (words) => actionsOf(hit("Bite", `5 (1d6 + 2) piercing damage${words}`))[0];
const [CON, STR] = ["con", "str"].map((ability) => ({ dc: 12, ability }));
const MUST = ". The target must succeed on a DC 12 Constitution saving throw or";
const [BITE, CLAW] = [hit("Bite"), hit("Claw", "9 (2d6 + 2) slashing damage.")];
const BREATH = `Reek (Recharge 5-6). Each creature in a 30-foot cone must make a DC 12 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.`;

describe("an attack", () => {
  it.each([
    hit("Bite"),
    "Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.",
    "Bite: +4 to hit, 1d6+2 piercing",
    hit(
      "Bite",
      "5 (1d6 + 2) piercing damage, or 6 (1d8 + 2) piercing damage if used with two hands.",
    ),
    hit("Bite", "5 (1d6 + 2) piercing damage, and the target is pushed 10 feet away. It stinks."),
  ])("is the plain attack: %s", (line) => {
    expect(monsterWith("Actions", line)).toMatchObject({
      attack: 4,
      weapon: "bite",
      damage: "1d6+2 piercing",
      leftOut: [],
    });
  });

  it.each([
    [`${MUST} take 7 (2d6) poison damage.`, { then: { save: CON, damage: "2d6 poison" } }],
    [
      `${MUST} be poisoned for 1 minute.`,
      { then: { save: CON, status: { name: "poisoned", turns: 10 } } },
    ],
    [
      `${MUST} be stunned until the end of the hound's next turn.`,
      { then: { status: { until: "giver turn end" } } },
    ],
    [
      `${MUST} be stunned until the start of its next turn.`,
      { then: { status: { until: "bearer turn start" } } },
    ],
    [
      `${MUST} be blinded. It can repeat the saving throw at the end of each of its turns, ending the effect on a success.`,
      { then: { status: { name: "blinded", shake: CON } } },
    ],
    [
      ", and the target is grappled (escape DC 12). Until this grapple ends, the target is restrained.",
      { status: { name: "grappled", escape: STR, traits: ["restrained"] } },
    ],
    [
      ". If the target is a Medium or smaller creature, it has the Prone condition.",
      { then: { only: "target size <= 3", sure: true, status: { name: "prone" } } },
    ],
    [
      `${MUST} its hit point maximum is reduced by an amount equal to the damage taken.`,
      { then: { save: CON, drain: "damage" } },
    ],
  ])("has the rider%s", (words, keys) => {
    expect(rider(words)).toMatchObject({ damage: "1d6+2 piercing", ...keys });
  });

  it.each([
    ", and the target takes 3 (1d6) fire damage at dawn.",
    ". On a critical hit it takes a finger.",
    `${MUST} be poisoned on Tuesdays.`,
    `${MUST} take 7 (2d6) poison damage. The target is also knocked prone.`,
    ", or 12 (3d6 + 2) piercing damage if the moon is up.",
  ])("is left out whole, with its words, for%s", (words) => {
    const fighter = monsterWith("Actions", hit("Bite", `5 (1d6 + 2) piercing damage${words}`));
    expect(fighter).toMatchObject({ leftOut: ["Bite"], actions: [] });
    expect(fighter.unread.Bite).toContain(words.slice(-8).toLowerCase());
  });

  it("is left out where its mean is not that of its dice", () => {
    expect(monsterWith(hit("Bite", "25 (1d6 + 2) piercing damage.")).leftOut).toEqual(["Bite"]);
  });
});

describe("an area", () => {
  it.each([
    ["in a 30-foot Cone", 3],
    ["in a 90-foot-long, 5-foot-wide Line", 3],
    ["in a 10-foot Emanation originating from the hound", 2],
    ["in a 20-foot-radius Sphere", 4],
  ])("%s catches %i", (area, targets) => {
    const line = `Reek (1/Day). Constitution Saving Throw: DC 12, each creature ${area}. Failure: 14 (4d6) Poison damage. Success: Half damage.`;
    expect(actionsOf(line)).toEqual([
      { name: "reek", uses: 1, targets, save: { ...CON, half: true }, damage: "4d6 poison" },
    ]);
  });

  it("is left out when it catches many and has no size", () => {
    const line = BREATH.replace("in a 30-foot cone", "nearby");
    expect(monsterWith("Actions", line).leftOut).toEqual(["Reek"]);
  });
});

describe("a multiattack", () => {
  const [bite, claws] = [{ use: ["bite"] }, { use: ["claw"], times: 2 }];

  it.each([
    ["makes three attacks: one with its bite and two with its claws", { steps: [bite, claws] }],
    ["makes one Bite attack and two Claw attacks", { steps: [bite, claws] }],
    [
      "then makes three attacks: one with its bite and two with its claws",
      { steps: [bite, claws] },
    ],
    ["bites once and claws twice", { steps: [bite, claws] }],
    ["makes two melee attacks", claws],
    [
      "makes two attacks, using Bite or Claw in any combination",
      { use: ["claw", "bite"], times: 2 },
    ],
    [
      "makes two Claw attacks. It can replace one attack with a use of Reek",
      { steps: [{ use: ["reek", "claw"] }, { use: ["claw"] }] },
    ],
  ])("that %s", (words, keys) => {
    const actions = actionsOf(`Multiattack. The hound ${words}.`, BITE, CLAW, BREATH);
    expect(actions).toContainEqual({ name: "multiattack", ...keys });
  });

  it.each([
    "makes three attacks: one with its bite and one with its claws",
    "makes two Tail attacks",
    "makes two Claw attacks with advantage",
    "makes two Claw attacks. If both hit, it rends for 7 (2d6) damage",
  ])("that %s is left out", (words) => {
    expect(monsterWith("Actions", `Multiattack. The hound ${words}.`, BITE, CLAW).leftOut).toEqual([
      "Multiattack",
    ]);
  });
});

describe("a trait", () => {
  it.each([
    [
      "Regeneration. It regains 5 hit points at the start of its turn, unless it took cold damage.",
      { name: "regeneration", with: { amount: 5, unless: "blow is cold", rises: 0 } },
    ],
    [
      "Legendary Resistance (2/Day). It may make a failed saving throw a success.",
      { name: "legendary resistance", with: { uses: 2 } },
    ],
    ["Hex Hide. The hound has advantage on saving throws against spells.", "magic resistance"],
  ])("is the built-in one, with its own figures: %s", (line, trait) => {
    expect(monsterWith(line, BITE)).toMatchObject({ traits: [trait], leftOut: [] });
  });

  it.each([
    "Magic Resistance. It has advantage on saves against spells, and is immune to cantrips.",
    "Pack Tactics. With an ally near, it has advantage and deals an extra 1d6 damage.",
    "Pack Tactics. It has advantage on an attack if two of its allies are near.",
    "Magic Resistance. It has advantage on saves against illusion spells.",
    "Regeneration. It regains 10 hit points at the start of its turn if it stands in mud.",
    "Sneak Attack. It deals an extra 3d6 damage when it has advantage.",
    "Brave. Its allies have advantage on saves against being frightened.",
    "Keen Smell. It has advantage on attack rolls against anyone who bleeds.",
  ])("is left out when it says more than its namesake: %s", (line) => {
    expect(monsterWith(line, BITE).leftOut).toEqual([line.split(".")[0]]);
  });

  it.each([
    ["Call the Pack (1/Day). Wolves come.", "Call the Pack"],
    ["Parry (1/Day). It adds 2 to its AC against one melee attack that would hit it.", "Parry"],
    ["Spells (DC 15): fireball 2/day, shield", "Spells"],
    ["Regen 10 (fire stops it)", "Regen"],
  ])("is left out for its name or its limit: %s", (line, name) => {
    expect(monsterWith(line, BITE).leftOut).toEqual([name]);
  });

  it("goes unmentioned when it has no game term", () => {
    expect(monsterWith("Sulky. It dislikes baths.", BITE)).toEqual(monsterWith(BITE));
  });

  it("may have a moment", () => {
    const line =
      "Spines. A creature that hits the hound with a melee attack takes 2 (1d4) piercing damage.";
    expect(monsterWith(line).actions).toMatchObject([
      { on: "was hit", when: "melee", damage: "1d4 piercing" },
    ]);
  });
});

describe("legendary actions", () => {
  it("come as often as the block says, at their cost", () => {
    const { traits, actions } = monsterWith(
      "Actions",
      BITE,
      "Legendary Actions",
      "The hound can take 2 legendary actions.",
      "Snap (Costs 2 Actions). The hound makes one bite attack.",
    );
    expect(traits).toEqual([{ name: "legendary actions", with: { count: 2 } }]);
    expect(actions[1]).toMatchObject({
      on: "other turn end",
      cost: { legendary: 2 },
      use: ["bite"],
    });
  });
});

describe("a spell list", () => {
  const LEAD =
    "Spellcasting. The hound is a 5th-level spellcaster, and uses Strength (spell save DC 13).";

  it("has its slots and its innate uses, with the strongest spell first", () => {
    const { spellcasting } = monsterWith(
      LEAD,
      "Cantrips (at will): light, fire bolt",
      "1st level (4 slots): magic missile",
      "3rd level (2 slots): fireball",
      "2/day each: shatter",
    );
    const spells = ["fireball", { name: "shatter", uses: 2 }];
    expect(spellcasting).toMatchObject({
      level: 5,
      dc: 13,
      attack: 5,
      modifier: 2,
      slots: [4, 0, 2],
    });
    expect(spellcasting.spells.slice(0, 2)).toEqual(spells);
    expect(spellcasting.spells).toHaveLength(4);
  });

  it("aims no spell at a foe that is only for itself", () => {
    const { spellcasting } = monsterWith(LEAD, "2/day each: plane shift (self only)");
    expect(spellcasting.spells).toEqual([{ name: "plane shift", uses: 2, on: "demand" }]);
  });

  it("leaves out a spell that is not known", () => {
    expect(monsterWith(LEAD, "At will: fire bolt, bog grasp").leftOut).toEqual(["bog grasp"]);
  });
});

describe("hurried notes", () => {
  it("lose no bare line", () => {
    const fighter = monsterWith(
      "CR 4",
      "Sneak attack 3d6 (1/turn)",
      "Evasion",
      "Legendary Resistance 2/day",
      "Big Stomp",
      "Vuln: lightning",
      BITE,
    );
    const traits = [
      { name: "sneak attack", with: { dice: "3d6" } },
      "evasion",
      { name: "legendary resistance", with: { uses: 2 } },
    ];
    expect(fighter).toMatchObject({
      cr: 4,
      traits,
      vulnerable: ["lightning"],
      leftOut: ["Big Stomp"],
    });
  });

  it.each([
    ["S 20 D 12 C 18 I 9 W 11 Ch 14", { str: 5, dex: 1, con: 4, int: -1, wis: 0, cha: 2 }],
    [
      "str -2 dex +2 con 0 int +1 wis -1 cha -1",
      { str: -2, dex: 2, con: 0, int: 1, wis: -1, cha: -1 },
    ],
  ])("give scores as %s", (scores, saves) => {
    expect(monstersIn(`Grukk\nAC 16, 120 hp\n${scores}\n${BITE}`)).toMatchObject([
      { health: 120, armor: 16, saves, leftOut: [] },
    ]);
  });

  it.each(["Saves str +4\nlegendary res 2/day", "Speed 30, regenerates 5"])(
    "leave out %s",
    (lines) => {
      expect(monsterWith(lines, BITE).leftOut).toHaveLength(1);
    },
  );

  it("leave out scores that are not all there", () => {
    expect(monstersIn(`Grukk\nAC 16 HP 9\nSTR 20 DEX 12\n${BITE}`)[0].leftOut).toHaveLength(1);
  });

  it("have a feature on each line, with no full stops and with slips", () => {
    const [fighter] = monstersIn(
      `${HEAD}Damage Immunites: poisn\n2 attacks per turn\nRapier: +7, 1d8+4 peircing damge\nPistol: +7, range 30/90, 1d4 piercing`,
    );
    expect(fighter).toMatchObject({ immune: ["poison"], leftOut: [] });
    expect(fighter.actions[0]).toEqual({ name: "multiattack", use: ["rapier"], times: 2 });
  });
});

describe("the wording of 2024", () => {
  it("has auras, a bloodied bonus, and spells at a stated level", () => {
    const fighter = monsterWith(
      "Glow. Wisdom Saving Throw: DC 12, any enemy that starts its turn in a 10-foot Emanation originating from the hound. Failure: The target has the Frightened condition until the start of its next turn.",
      "Fury. While Bloodied, the hound deals an extra 7 (2d6) damage with its melee attacks.",
      "Spellcasting. The hound casts one of these, using Wisdom (spell save DC 12):",
      "1/Day: Fireball (level 5 version)",
    );
    expect(fighter.actions).toContainEqual(
      expect.objectContaining({
        on: "foe turn start",
        uses: 2,
        status: { name: "frightened", until: "bearer turn start" },
      }),
    );
    expect(fighter.traits).toEqual([
      { name: "fury", when: "health <= 50% and melee", damage: "2d6" },
    ]);
    expect(fighter.spellcasting.spells).toEqual([
      { name: "fireball", uses: 1, damage: "(8 + 2)d6 fire" },
    ]);
  });
});

describe("a move with no foe in it", () => {
  it("is the monster's own step", () => {
    const { actions } = monsterWith(
      "Bonus Actions",
      "Rally (1/Day). The hound regains 9 (2d8) hit points.",
    );
    expect(actions).toEqual([{ name: "rally", bonus: true, uses: 1, to: "self", heal: "2d8" }]);
  });
});
