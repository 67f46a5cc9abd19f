import { Button, CopyButton, Group, NativeSelect, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useOperation } from "../api/client.ts";
import { AgentContextDocument } from "../api/generated.ts";
import { originOf } from "../episodes/wording.ts";
import { ScreenLink } from "../shell/links.tsx";
import { Failure, Loading, Notice } from "../ui/notice.tsx";
import { counted, formatCount } from "../ui/words.ts";
import classes from "./search.module.css";
import { BUDGETS, useSearchRequest, useSearchView } from "./view.ts";

export function AgentContext(): ReactNode {
  const [{ tokens }, setView] = useSearchView();
  const { data, error } = useOperation(AgentContextDocument, { ...useSearchRequest(), maxTokens: tokens });
  const context = data?.context;
  return (
    <section className={classes.context} aria-label="Context for an agent">
      <Group gap="xs" px="md" py="xs">
        <h2>Context for an agent</h2>
        <NativeSelect
          size="xs"
          aria-label="Token budget"
          data={BUDGETS.map((budget) => ({ value: String(budget), label: `${formatCount(budget)} tokens` }))}
          value={String(tokens)}
          onChange={({ currentTarget }) => setView({ tokens: BUDGETS[currentTarget.selectedIndex] })}
        />
        <CopyButton value={context?.text ?? ""}>
          {({ copied, copy }) => (
            <Button variant="default" size="xs" disabled={!context?.text} onClick={copy}>
              {copied ? "Copied" : "Copy"}
            </Button>
          )}
        </CopyButton>
      </Group>
      {!context && (error ? <Failure what="the context" error={error} /> : <Loading what="the context" />)}
      {context?.text === "" && (
        <Notice title="The block is empty">
          {context.truncated ? "No result fits the budget." : "Nothing bears on this question."}
        </Notice>
      )}
      {context?.text && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach. */}
          <pre tabIndex={0}>
            {context.text.split(/\b(E\d+)(?=[\],])/).map((part, index) => {
              const source = index % 2 === 1 ? context.sources[Number(part.slice(1)) - 1] : undefined;
              return source ? (
                <ScreenLink
                  // biome-ignore lint/suspicious/noArrayIndexKey: a part of the text is known only by its place.
                  key={index}
                  className={classes.citation}
                  to="episodes"
                  with={{ episode: source.id }}
                  title={originOf(source)}
                >
                  {part}
                </ScreenLink>
              ) : (
                part
              );
            })}
          </pre>
          <Text size="xs" c="dimmed" px="md" py={6}>
            {counted(context.tokens, "token")}, citing {counted(context.sources.length, "episode")}.
            {context.truncated && " The budget left some results out."}
          </Text>
        </>
      )}
    </section>
  );
}
