import type { Engine } from "../engine.ts";
import type { Principal } from "./principal.ts";
import { INTERNAL, Rule, SHARED } from "./rule.ts";
import { RULES } from "./rules.ts";

type Members = Readonly<Record<string, unknown>>;

/**
 * The engine as one caller may use it. It is built from the rules, so a member with no rule is not there. A refusal is
 * thrown before the method starts, also by a method that returns a promise.
 */
export function guardEngine(engine: Engine, principal: Principal): Engine {
  return guard(engine, RULES, principal) as Engine;
}

function guard(owner: object, rules: object, principal: Principal): object {
  const guarded: Record<string, unknown> = {};
  for (const [name, rule] of Object.entries(rules)) {
    const member = (owner as Members)[name];
    if (rule === SHARED) guarded[name] = member;
    else if (rule instanceof Rule) {
      guarded[name] = (...args: unknown[]): unknown => {
        const result = Reflect.apply(member as () => unknown, owner, rule.check(principal, args) as unknown[]);
        return rule.filter ? rule.filter(principal, result as never) : result;
      };
    } else if (rule !== INTERNAL) guarded[name] = guard(member as object, rule, principal);
  }
  return guarded;
}
