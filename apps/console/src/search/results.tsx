import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { SearchAllDocument, type SearchAllQuery } from "../api/generated.ts";
import { Failure, Loading } from "../ui/notice.tsx";
import { Card } from "../ui/page.tsx";
import { keysOf, Pane } from "../ui/split.tsx";
import { Strip } from "../ui/strip.tsx";
import { counted } from "../ui/words.ts";
import { Hits } from "./hits.tsx";
import { KINDS, useSearchRequest, useSearchView } from "./view.ts";

const OF_EACH = 5;
const OF_ONE = 50;

export function Results(): ReactNode {
  const [{ show, validity }, setView] = useSearchView();
  const first = show === null ? OF_EACH : OF_ONE;
  const { data, error } = useOperation(SearchAllDocument, { ...useSearchRequest(), first });
  if (!data) return error ? <Failure what="the results" error={error} /> : <Loading what="the results" />;
  const notice = noticeOf(data.status);

  return (
    <Pane label="Results">
      {notice && <Strip tone="warn">{notice}</Strip>}
      {(show === null ? keysOf(KINDS) : [show]).map((kind) => {
        const found = data.search[kind].length;
        return (
          <Card
            key={kind}
            flush
            title={KINDS[kind]}
            hint={found === first ? `The best ${first}` : found > 0 && found}
            actions={
              (show !== null || found === first) && (
                <Anchor
                  component="button"
                  inherit
                  onClick={() => setView({ show: show ? null : kind }, { history: "push" })}
                >
                  {show ? "Show all four kinds" : `More ${kind}`}
                </Anchor>
              )
            }
          >
            {found > 0 ? (
              <Hits kind={kind} results={data.search} />
            ) : (
              <Text size="sm" c="dimmed" px="md" py="xs">
                {kind === "facts" && validity !== "ALL" ? (
                  <>
                    None match at these clocks.{" "}
                    <Anchor component="button" inherit underline="always" onClick={() => setView({ validity: "ALL" })}>
                      Search facts of all times
                    </Anchor>
                  </>
                ) : (
                  "None match."
                )}
              </Text>
            )}
          </Card>
        );
      })}
    </Pane>
  );
}

function noticeOf({ embedder, pendingEmbeddings }: SearchAllQuery["status"]): string | null {
  if (embedder.notice !== null) return embedder.notice;
  if (embedder.state === "OFF" || pendingEmbeddings === 0) return null;
  return `${counted(pendingEmbeddings, "text is", "texts are")} still being indexed by meaning. Their words find them meanwhile.`;
}
