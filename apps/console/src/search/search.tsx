"use client";

import { Button, Group, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { PageHeader } from "../ui/page.tsx";
import { AgentContext } from "./agent-context.tsx";
import { Filters } from "./filters.tsx";
import { Results } from "./results.tsx";
import classes from "./search.module.css";
import { useSearchView } from "./view.ts";

export function Search(): ReactNode {
  const [{ q }, setView] = useSearchView();
  // A draft gives way when something else, such as Back, sets the query.
  const [draft, setDraft] = useState({ text: q, over: q });
  const text = draft.over === q ? draft.text : q;
  return (
    <>
      <PageHeader
        title="Search"
        hint={
          <form
            onSubmit={(event) => {
              event.preventDefault();
              setDraft({ text, over: text });
              void setView({ q: text }, { history: "push" });
            }}
          >
            <Group gap="xs" wrap="nowrap" maw={760}>
              <TextInput
                type="search"
                flex={1}
                aria-label="Question or keywords"
                placeholder="A question or keywords"
                autoFocus={q === ""}
                autoComplete="off"
                value={text}
                onChange={({ currentTarget }) => setDraft({ text: currentTarget.value, over: q })}
              />
              <Button type="submit">Search</Button>
            </Group>
          </form>
        }
      />
      <Filters />
      {q.trim() === "" ? (
        <Notice title="Search as an agent would">
          Find facts, entities, episodes and communities, see why each ranked where it did, and read the context block
          that an agent would get for the same question.
        </Notice>
      ) : (
        <div className={classes.columns}>
          <Results />
          <AgentContext />
        </div>
      )}
    </>
  );
}
