import type { EntityLabelFragment, FactRowFragment } from "../../api/generated.ts";

export interface EntityEdit {
  readonly entity: EntityLabelFragment;
  readonly onClose: () => void;
}

export interface FactEdit {
  readonly fact: FactRowFragment;
  readonly onClose: () => void;
}
