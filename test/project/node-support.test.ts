import { readFileSync } from "node:fs";
import semver from "semver";
import { describe, expect, it } from "vitest";
import { objectionTo } from "../../scripts/node-support.js";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const RANGE = read("package.json").engines.node;
const VERSIONS = Array.from({ length: 12 * 25 }, (_, n) => `${18 + (n % 12)}.${(n / 12) | 0}.0`);

describe("the supported versions of Node", () => {
  it("are those that every locked package supports", () => {
    const { packages } = read("package-lock.json");
    delete packages[""];
    const ranges = [...new Set(Object.values(packages).map((p) => p.engines?.node ?? "*"))];
    const suitsAll = (version) => ranges.every((range) => semver.satisfies(version, range));
    const supported = VERSIONS.filter((version) => !objectionTo(version, RANGE));
    expect(supported).toEqual(VERSIONS.filter(suitsAll));
    expect(supported).toEqual(VERSIONS.filter((version) => semver.satisfies(version, RANGE)));
  });

  it("are named in words", () => {
    expect(objectionTo("22.9.0", "^20.19.0 || >=24")).toContain(
      "Node 20 (from 20.19), 24 or later. This is Node 22.9.0.",
    );
  });
});
