import { createHash, randomUUID } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "../disk.js";
import { ifPossible } from "../housekeeping.js";

const SIGNATURE = /^([1-9]\d*)-(\d+)-([0-9a-f]{8})-[0-9a-f]{8}$/;
const UNKNOWN_BIRTH = "0";

/** The process that holds a lock. PIDs are reused, so its start time is compared as well. */
export class Holder {
  private constructor(
    readonly pid: number,
    private readonly birth: string,
    private readonly machine: string,
  ) {}

  /** Returns a unique lock name for this process. */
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

  /** A suspended or busy process counts as alive. This works only for a process on this machine. */
  isAlive(): boolean {
    const { birth, isDead } = statusOf(this.pid);
    return exists(this.pid) && !isDead && [this.birth, UNKNOWN_BIRTH].includes(birth);
  }
}

/** A container has its own PID namespace, so it counts as another machine. */
function thisMachine(): string {
  const numbering = ifPossible(() => readlinkSync("/proc/self/ns/pid")) ?? "";
  return createHash("sha256").update(hostname()).update(numbering).digest("hex").slice(0, 8);
}

/** Reads `/proc`, which only Linux has. A zombie process still has its PID, but counts as dead. */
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
