import { defaultOntology, loadOntology, type Ontology } from "@erstwhile/ontology";

export async function chooseOntology(file: string | undefined): Promise<Ontology> {
  return file === undefined ? defaultOntology : loadOntology(file);
}
