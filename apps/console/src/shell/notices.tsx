import { CloseButton } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { Info } from "lucide-react";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { NoticesDocument } from "../api/generated.ts";
import { useScope } from "./scope.ts";
import classes from "./shell.module.css";

/** What the server has to say about its language model and its embedder. Overview still shows a dismissed notice. */
export function Notices(): ReactNode {
  const { data } = useOperation(NoticesDocument, { group: useScope().group }, { pollMs: 15_000 });
  const [dismissed, setDismissed] = useSessionStorage<string[]>({ key: "dismissed-notices", defaultValue: [] });
  return [data?.status.notice, data?.status.embedder.notice].map(
    (notice) =>
      notice &&
      !dismissed.includes(notice) && (
        <div key={notice} className={classes.notice} role="status">
          <Info size={14} />
          <span>{notice}</span>
          <CloseButton
            size="sm"
            aria-label="Dismiss this notice"
            onClick={() => setDismissed([...dismissed, notice])}
          />
        </div>
      ),
  );
}
