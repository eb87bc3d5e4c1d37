// Stream an image to exine's gateway tile by tile, as a scanner would, and print the counts.
//   npm install && node scan.js HOST:PORT IMAGE.ppm [CLASSIFIER]
// With EXINE_TLS set to a folder of ca.crt, tls.key and tls.crt, it uses mutual TLS.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const TILE_PX = 1024; // 3 MB of RGB, within gRPC's 4 MiB.
const [address, file, classifier] = process.argv.slice(2);

const includeDirs = [fileURLToPath(new URL("../../protos", import.meta.url))];
const protos = protoLoader.loadSync("exine/v1/gateway.proto", { includeDirs, defaults: true });
const { GatewayService } = grpc.loadPackageDefinition(protos).exine.v1;
const pem = (name) => readFileSync(join(process.env.EXINE_TLS, name));
const credentials = process.env.EXINE_TLS
  ? grpc.credentials.createSsl(pem("ca.crt"), pem("tls.key"), pem("tls.crt"))
  : grpc.credentials.createInsecure();

// A binary PPM stands in for the camera: a line of text, and then rows of RGB.
const ppm = readFileSync(file);
const [width, height] = ppm.toString("latin1", 0, 40).split(/\s+/).slice(1, 3).map(Number);
const pixels = ppm.subarray(ppm.length - 3 * width * height);

function tileAt(x, y) {
  const [across, down] = [Math.min(TILE_PX, width - x), Math.min(TILE_PX, height - y)];
  const rows = Array.from({ length: down }, (_, row) => 3 * ((y + row) * width + x));
  const data = Buffer.concat(rows.map((start) => pixels.subarray(start, start + 3 * across)));
  return { x, y, image: { format: "PIXEL_FORMAT_RGB8", width: across, height: down, data } };
}

const gateway = new GatewayService(address, credentials);
const call = gateway.AnalyzeScan({ deadline: Date.now() + 10 * 60 * 1000 });
const grains = [];
call.on("data", ({ grains: batch, summary }) => {
  grains.push(...(batch?.grains ?? []));
  if (summary) {
    console.log(JSON.stringify({ ...summary, grains: grains.length }));
    process.exitCode = summary.complete ? 0 : 1;
  }
});
call.on("error", (error) => {
  console.error(error.message);
  process.exit(1);
});

const options = { classifier: { name: classifier } };
call.write({ header: { regions: [{ x: 0, y: 0, width, height }], options } });
for (let y = 0; y < height; y += TILE_PX) {
  for (let x = 0; x < width; x += TILE_PX) {
    // Waiting here is how the gateway slows a fast scanner.
    if (!call.write({ tile: tileAt(x, y) })) await once(call, "drain");
  }
}
call.end();
