import { parentPort, workerData } from "node:worker_threads";
import { partition } from "./partition.ts";

parentPort?.postMessage(partition(workerData));
