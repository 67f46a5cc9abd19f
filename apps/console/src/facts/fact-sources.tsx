import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { type FactDetailsFragment, SourceTextDocument } from "../api/generated.ts";
import { ScreenLink } from "../shell/links.tsx";
import { useScope } from "../shell/scope.ts";
import { formatDate } from "../time/dates.ts";
import { Highlighted } from "../ui/highlighted.tsx";
import { passageAround } from "../ui/segments.ts";
import { counted } from "../ui/words.ts";
import classes from "./facts.module.css";

const SOURCES = { TEXT: "a text", MESSAGE: "a message", JSON: "a JSON record", FACTS: "typed facts" } as const;

export function FactSources({ fact: { evidence } }: { fact: FactDetailsFragment }): ReactNode {
  const earlier = evidence.totalCount - evidence.nodes.length;
  return (
    <>
      {evidence.nodes.map((claim) => (
        <Source key={claim.id} {...claim} />
      ))}
      {earlier > 0 && (
        <Text size="xs" c="dimmed">
          And {counted(earlier, "earlier source")}.
        </Text>
      )}
    </>
  );
}

function Source({ quote, sentence, episode }: FactDetailsFragment["evidence"]["nodes"][number]): ReactNode {
  // An episode may be long, so the fact does not wait for it.
  const { data } = useOperation(
    SourceTextDocument,
    { group: useScope().group, id: episode.id },
    { enabled: quote !== null },
  );
  const words = quote ?? sentence;
  return (
    <figure className={classes.source}>
      {words !== null && (
        <blockquote>
          <Highlighted text={passageAround(data?.episode?.content ?? "", words)} quotes={[{ text: words }]} />
        </blockquote>
      )}
      <figcaption>
        <ScreenLink to="episodes" with={{ episode: episode.id }}>
          {episode.name ?? episode.sourceDescription ?? `Stated in ${SOURCES[episode.source]}`}
        </ScreenLink>
        , {formatDate(episode.referenceTime, episode.referencePrecision)}
        {words === null && ", with no sentence"}
      </figcaption>
    </figure>
  );
}
