/** UTC milliseconds. A null means the same as leaving the clock out. */
export interface Clocks {
  /** The moment in the world that a read asks about. By default, now. */
  readonly asOf?: number | null;
  /** The moment in our records that a read asks from. By default, and at most, the latest commit. */
  readonly knownAt?: number | null;
}

export interface Snapshot {
  readonly asOf: number;
  /** Whether the caller chose `asOf`. Only then does it hide the episodes that were stated after it. */
  readonly asOfGiven: boolean;
  readonly knownAt: number;
}

/** One group at one point on both clocks. Every read needs one, and only `Graph.view` starts one. */
export class View implements Snapshot {
  readonly group: string;
  readonly asOf: number;
  readonly asOfGiven: boolean;
  readonly knownAt: number;
  readonly #latestCommit: number;

  constructor(group: string, latestCommit: number, snapshot: Snapshot) {
    this.group = group;
    this.asOf = snapshot.asOf;
    this.asOfGiven = snapshot.asOfGiven;
    // A later `knownAt` would let a commit that lands between two reads show in one of them.
    this.knownAt = Math.min(snapshot.knownAt, latestCommit);
    this.#latestCommit = latestCommit;
  }

  /** This view with the given clocks overridden. */
  at({ asOf, knownAt }: Clocks): View {
    if (asOf == null && knownAt == null) return this;
    return this.pinned({
      asOf: asOf ?? this.asOf,
      asOfGiven: this.asOfGiven || asOf != null,
      knownAt: knownAt ?? this.knownAt,
    });
  }

  /** The same group at the snapshot that a cursor holds. */
  pinned(snapshot: Snapshot): View {
    return new View(this.group, this.#latestCommit, snapshot);
  }
}
