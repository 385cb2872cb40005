export { Client, type Activation } from "./client.js";
export type { Config } from "./config.js";
export { OncepaidError, type Code, type Device } from "./error.js";
export type { State, Status } from "./status.js";
