import { authorize, badInput, type Role, type View } from "@erstwhile/core";
import type { Tool as Listing } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { clocksOf } from "../graphiti/fields.ts";
import { type Session, viewsOf } from "../graphiti/session.ts";

export interface ToolSession extends Session {
  /** For a call that names none. */
  readonly group: string;
}

export interface Tool {
  readonly listing: Listing;
  readonly role: Role;
  call(session: ToolSession, args: unknown): Promise<object>;
}

interface Definition<Shape extends z.ZodRawShape> {
  readonly name: string;
  readonly description: string;
  /** The least that may call it. A reader's tools change nothing. */
  readonly role: Role;
  readonly destructive?: boolean;
  readonly input: Shape;
  run(session: ToolSession, args: z.output<z.ZodObject<Shape>>): Promise<object>;
}

const MOST_PROBLEMS = 10;

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Tool {
  const { name, description, role, destructive = false, input, run } = definition;
  // Strict, or `group_id` in place of `group_ids` would clear the default group.
  const schema = z.strictObject(input);
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(schema, { io: "input" });
  const annotations = { readOnlyHint: role === "reader", destructiveHint: destructive, openWorldHint: false };
  return {
    role,
    listing: { name, description, inputSchema: inputSchema as Listing["inputSchema"], annotations },
    async call(session, args): Promise<object> {
      authorize(session.principal, role, []);
      const { data, error } = schema.safeParse(args ?? {});
      if (error) throw badInput(z.prettifyError({ issues: error.issues.slice(0, MOST_PROBLEMS) }));
      return run(session, data);
    },
  };
}

export const groupId = z
  .string()
  .nullish()
  .describe("The group, which is a separate memory. Default: this connection's");

export const groupOfUuid = z.string().nullish().describe("The group to look in. Default: all of them");

export const groupIds = z
  .union([z.string(), z.array(z.string()).min(1)])
  .nullish()
  .describe("A group or a list of groups. Default: this connection's");

interface GroupArgs {
  readonly group_ids?: string | readonly string[] | null;
  readonly as_of?: number | null;
  readonly known_at?: number | null;
}

export function groupsOf(session: ToolSession, args: GroupArgs): string[] {
  return [args.group_ids || session.group].flat();
}

export function viewsFor(session: ToolSession, args: GroupArgs): Promise<View[]> {
  return viewsOf(session, groupsOf(session, args), clocksOf(args));
}
