import { ActionIcon, Anchor, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { Moon, Sun } from "lucide-react";
import Image from "next/image";
import type { ReactNode } from "react";
import classes from "./shell.module.css";
import { useView } from "./view.ts";

export function Header({ children }: { children?: ReactNode }): ReactNode {
  const [, setView] = useView();
  const { setColorScheme } = useMantineColorScheme();
  const dark = useComputedColorScheme() === "dark";
  return (
    <header className={classes.header}>
      <button
        type="button"
        className={classes.brand}
        onClick={() => setView({ entity: null, fact: null, size: null }, { history: "push" })}
      >
        <Image src="/icon.svg" alt="" width={22} height={22} unoptimized />
        Erstwhile
      </button>
      {children}
      <Anchor href="/graphql" target="_blank" size="sm" c="dimmed" ml="auto">
        GraphiQL
      </Anchor>
      <ActionIcon
        variant="default"
        size={30}
        aria-label={dark ? "Use light colours" : "Use dark colours"}
        onClick={() => setColorScheme(dark ? "light" : "dark")}
      >
        {dark ? <Sun size={15} /> : <Moon size={15} />}
      </ActionIcon>
    </header>
  );
}
