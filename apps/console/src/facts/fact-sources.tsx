import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { FactDetailsFragment } from "../api/generated.ts";
import { formatDate } from "../time/dates.ts";
import { counted } from "../ui/words.ts";
import classes from "./facts.module.css";

const SOURCES = { TEXT: "a text", MESSAGE: "a message", JSON: "a JSON record", FACTS: "typed facts" } as const;

export function FactSources({ fact: { evidence } }: { fact: FactDetailsFragment }): ReactNode {
  const earlier = evidence.totalCount - evidence.nodes.length;
  return (
    <>
      {evidence.nodes.map(({ id, quote, sentence, episode }) => {
        const words = quote ?? sentence;
        return (
          <figure key={id} className={classes.source}>
            {words !== null && <blockquote>{words}</blockquote>}
            <figcaption>
              Stated in {SOURCES[episode.source]}, {formatDate(episode.referenceTime, episode.referencePrecision)}
              {words === null && ", with no sentence"}
            </figcaption>
          </figure>
        );
      })}
      {earlier > 0 && (
        <Text size="xs" c="dimmed">
          And {counted(earlier, "earlier source")}.
        </Text>
      )}
    </>
  );
}
