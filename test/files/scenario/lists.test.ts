import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { readEntryList } from "../../../src/files/scenario/lists/entry-list.js";
import { EntryReader } from "../../../src/files/scenario/lists/entry-reader.js";
import { folderWith } from "../../support/command.js";

const MONSTER = z.strictObject({
  name: z.string(),
  health: z.int().meta({ aliases: ["hp", "hit points"] }),
  resist: z.array(z.string()).optional(),
});

function open(name, text, options) {
  const reader = new EntryReader(MONSTER, options);
  const path = join(folderWith({ [name]: text }), name);
  const { entries } = readEntryList(path, (title) => reader.keyFor(title) !== undefined);
  return entries.map((entry) => ({ ...entry, read: () => reader.validated(entry.source()) }));
}

const dataOf = (...file) => open(...file).map(({ read }) => read().data);
const lineOf = ({ place }) => Number(/line (\d+)$/.exec(place)[1]);

const ORC = { name: "Orc", health: 15 };
const IMP = { name: "Imp", health: 10, resist: ["fire", "cold"] };
const JSON_LIST = '[\n{"name":"Orc","hp":15},\n{"name":"Imp","hp":10,"resist":["fire","cold"]}]';
const YAML_LIST = "- {name: Orc, hp: 15}\n- {name: Imp, hp: 10, resist: [fire, cold]}";

describe("a list of entries", () => {
  it.each([
    ["CSV", "a.csv", 'Name,Size,HP,Resist\nOrc,M,15 (2d8 + 6),—\nImp,T,10,"fire, cold"', [2, 3]],
    [
      "a Markdown table",
      "a.md",
      "# Foes\n\n| **Name** | HP | Resist |\n|:--|--:|--|\n| [Orc](orc.md) | 15 | |\n| *Imp* | 10 | fire; cold |\n\nThat is all.",
      [5, 6],
    ],
    ["JSON", "a.json", JSON_LIST, [2, 3]],
    [
      "JSON with comments",
      "a.json",
      `// Foes\n${JSON_LIST.replace("15}", "15, /* big */}")}`,
      [3, 4],
    ],
    ["JSON under a key", "a.json", `{"name":"Foes","count":2,"results":${JSON_LIST}}`, [2, 3]],
    ["JSON by name", "a.json", '{"Orc":{"hp":15},\n"Imp":{"hp":10,"resist":"fire, cold"}}', [1, 2]],
    ["YAML", "a.yaml", YAML_LIST, [1, 2]],
    ["YAML under a key", "a.yaml", `monsters:\n${YAML_LIST}`, [2, 3]],
    ["YAML in brackets", "a.yaml", JSON_LIST.replaceAll('"', "'").replaceAll(":", ": "), [2, 3]],
  ])("is read from %s, with each entry's line", (_, name, text, lines) => {
    expect(dataOf(name, text)).toEqual([ORC, IMP]);
    expect(open(name, text).map(lineOf)).toEqual(lines);
  });

  it.each(["a.json", "a.yaml"])("may be one entry alone, in %s", (name) => {
    const text =
      name === "a.json"
        ? '{"name":"Orc","hp":15,"moves":[{"a":1}]}'
        : "name: Orc\nhp: 15\nmoves: [{a: 1}]";
    expect(dataOf(name, text)).toEqual([ORC]);
  });

  it("may be YAML of at most 3 MB", () => {
    expect(() => open("a.yaml", "- {name: Orc, hp: 15}\n".repeat(150_000))).toThrow(
      "limit of 3 MB",
    );
  });

  it("names the keys that hold something and are not read", () => {
    const [orc] = open("a.csv", "name,size,hit points,hp,notes,speed\nOrc,M,9,15,,N/A");
    expect(orc.read()).toMatchObject({ data: ORC, ignored: ["size", "hit points"] });
  });

  it("takes a column that the user names before the usual one", () => {
    const columns = { health: "Max HP" };
    expect(dataOf("a.csv", "name,hp,max hp\nOrc,3,15", { columns })).toEqual([ORC]);
  });

  it.each([
    ["a.csv", "name,hp\nOrc,15\nImp,1,200", 'line 3: "200" stands under no column.'],
    ["a.csv", "name,hp\nOrc,15\nImp,lots", 'line 3: health must be a number, not "lots".'],
    ["a.json", '[{"name":"Orc","hp":15},{\n"name":"Imp",\n"hp":0.5}]', "line 3: health must be"],
    [
      "a.yaml",
      "- {name: Orc, hp: 15}\n- {name: Imp, Greater, hp: 1}",
      'line 2: "Greater" has no value',
    ],
  ])("refuses a bad entry of %s alone", (name, text, message) => {
    const [orc, imp] = open(name, text);
    expect(orc.read().data).toEqual(ORC);
    expect(imp.read).toThrow(message);
  });

  it.each([
    ["a.csv", 'name,hp,ac\n"Orc,15,13\nRat,1,10\n"Imp",10,13', "line 2: a quote opens here"],
    ["a.csv", "one,two\n1,2", "has no header row"],
    [
      "a.md",
      "|name|hp|\n|-|-|\n|Orc|15|\n\n|hp|name|\n|-|-|\n",
      "line 5: a table with other columns",
    ],
    [
      "a.json",
      `[${" ".repeat(300_000)}\n{"name" "Orc"}]`,
      "line 2: is not valid JSON: colon expected",
    ],
    ["a.json", "[".repeat(300_000), "nested past the limit"],
    ["a.yaml", "just words", "is not a list"],
  ])("refuses a bad %s whole: case %#", (name, text, message) => {
    expect(() => open(name, text)).toThrow(message);
  });
});
