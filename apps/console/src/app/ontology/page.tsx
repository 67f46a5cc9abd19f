import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OntologyScreen } from "../../ontology/ontology-screen.tsx";

export const metadata: Metadata = { title: "Ontology" };

export default function Route(): ReactNode {
  return <OntologyScreen />;
}
