// The first step of the tests and of the build.
import { prepare } from "./install.js";

prepare(["full"]);
