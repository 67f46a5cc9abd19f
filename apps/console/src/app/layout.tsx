import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "./globals.css";
import { ColorSchemeScript, mantineHtmlProps } from "@mantine/core";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Frame } from "../shell/frame.tsx";
import { Providers } from "../shell/providers.tsx";

export const metadata: Metadata = {
  title: { default: "Erstwhile", template: "%s · Erstwhile" },
  description: "Browse a knowledge graph at any date",
};

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" {...mantineHtmlProps}>
      <head>
        <ColorSchemeScript defaultColorScheme="auto" />
      </head>
      <body>
        <Providers>
          <Frame>{children}</Frame>
        </Providers>
      </body>
    </html>
  );
}
