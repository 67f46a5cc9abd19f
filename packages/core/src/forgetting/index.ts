import { ErstwhileError, quoted } from "../errors.ts";
import { checkText, LONGEST } from "../ingest/text.ts";
import type { Workshop } from "../ledger/ledger.ts";
import { recordOf } from "../ledger/unrecord.ts";
import type { Parts } from "../parts.ts";
import { erase } from "./erase.ts";
import { eraseEntity } from "./erase-entity.ts";
import { eraseGroup } from "./erase-group.ts";
import { type Erased, receiptOf } from "./receipt.ts";

export type { Erased, ErasureReceipt } from "./receipt.ts";

export interface EraseInput {
  readonly group: string;
  readonly id: string;
}

/** Erasure, the only write that changes the past. */
export class Forgetting {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  eraseEpisode({ group, id }: EraseInput): Promise<Erased> {
    return this.#commit(group, async (workshop) => {
      const { draft } = workshop;
      const episodes = await draft.find("episodes", { index: "key", where: { id } });
      if (episodes.length === 0)
        throw new ErstwhileError("NOT_FOUND", `This group has no episode with the id ${quoted(id)}.`);
      await erase({ episodes, ...(await recordOf(id, draft)) }, workshop);
      return 0;
    });
  }

  /** With all that was merged into it. */
  eraseEntity({ group, id }: EraseInput): Promise<Erased> {
    return this.#commit(group, (workshop) => eraseEntity(id, workshop));
  }

  /** If it is interrupted, the group stays closed until another call finishes. */
  async eraseGroup({ group }: Pick<EraseInput, "group">): Promise<Erased> {
    const erased = await eraseGroup(checkText(group, "group", LONGEST.group), this.#parts);
    await this.#parts.store.scrub();
    return erased;
  }

  /** `work` returns how many episodes it redacted. */
  async #commit(group: string, work: (workshop: Workshop) => Promise<number>): Promise<Erased> {
    const { ledger, store } = this.#parts;
    const write = ledger.write<Erased>(group, async (workshop) => {
      const { draft } = workshop;
      const receipt = await receiptOf(draft, await work(workshop));
      return { result: { recordedAt: draft.recordedAt, receipt }, commit: { kind: "ERASE", about: "" } };
    });
    // Also when the id is not found, so that repeating a call finishes one that stopped after its commit.
    return write.finally(() => store.scrub());
  }
}
