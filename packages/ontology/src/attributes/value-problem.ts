export type Path = readonly PropertyKey[];

/** Why a value was refused, and where inside the attribute. Not an Error: a stack would cost more than the check. */
export class ValueProblem {
  readonly reason: string;
  readonly path: Path;

  constructor(reason: string, path: Path = []) {
    this.reason = reason;
    this.path = path;
  }

  describe(attribute: string): string {
    return `Attribute ${JSON.stringify([attribute, ...this.path.map(String)].join("."))} ${this.reason}`;
  }
}

/** Returns the value to keep, or throws a ValueProblem. */
export type Validator = (attribute: string, value: unknown) => unknown;
