import { createHash, randomUUID } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../disk.js";
import { ifPossible } from "../housekeeping.js";

const SIGNATURE = /^([1-9]\d*)-(\d+)-([0-9a-f]{8})-[0-9a-f]{8}$/;
const UNKNOWN_BIRTH = "0";

/** The process that holds a lock. Its time of birth tells it from a later one with its number. */
export class Holder {
  private constructor(
    readonly pid: number,
    private readonly birth: string,
    private readonly machine: string,
  ) {}

  /** A name for one lock of this process, which no other lock will ever have. */
  static freshSignature(): string {
    const { birth } = statusOf(process.pid);
    return [process.pid, birth, thisMachine(), randomUUID().slice(0, 8)].join("-");
  }

  static signing(signature: string): Holder | undefined {
    const [, pid, birth, machine] = SIGNATURE.exec(signature) ?? [];
    return pid && birth && machine ? new Holder(Number(pid), birth, machine) : undefined;
  }

  isLocal(): boolean {
    return this.machine === thisMachine();
  }

  /** True also while it is suspended or busy. Only a local process can be asked. */
  isAlive(): boolean {
    const { birth, isDead } = statusOf(this.pid);
    return exists(this.pid) && !isDead && [this.birth, UNKNOWN_BIRTH].includes(birth);
  }
}

/** A container numbers its processes on its own, so it counts as another machine. */
function thisMachine(): string {
  const numbering = ifPossible(() => readlinkSync("/proc/self/ns/pid")) ?? "";
  return createHash("sha256").update(hostname()).update(numbering).digest("hex").slice(0, 8);
}

/** Only Linux tells. A dead process keeps its number until its parent has noticed. */
function statusOf(pid: number): { birth: string; isDead: boolean } {
  const status = ifPossible(() => readFileSync(`/proc/${pid}/stat`, "utf8")) ?? "";
  const afterName = status.slice(status.lastIndexOf(") ") + 2).split(" ");
  return { birth: afterName[19] ?? UNKNOWN_BIRTH, isDead: afterName[0] === "Z" };
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
