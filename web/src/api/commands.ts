import { getJson } from "./client";

export interface Command {
  name: string;
  signature: string;
  summary: string;
  example?: string;
}

export function fetchCommands(): Promise<Command[]> {
  return getJson("/api/commands");
}
