// Bundles each page's entry, and lists for the server the files that each one needs.
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = "target/classes/web";
const assets = join(root, "assets");
await rm(root, { recursive: true, force: true });
await mkdir(assets, { recursive: true });

const { metafile } = await build({
  entryPoints: ["src/pages/*.ts", "src/styles/site.css"],
  outdir: assets,
  entryNames: "[name]-[hash]",
  external: ["/assets/*"],
  loader: { ".woff2": "file", ".svg": "file" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome100", "firefox110", "safari16"],
  metafile: true,
  logLevel: "warning",
});

const url = (file) => `/assets/${basename(file)}`;

function staticImports(file, found = new Set()) {
  for (const { path, kind } of metafile.outputs[file].imports) {
    if (kind === "import-statement" && !found.has(path)) staticImports(path, found.add(path));
  }
  return found;
}

const manifest = {};
for (const [file, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
  if (!/^src\/(pages|styles)\//.test(entryPoint ?? "")) continue;
  const isStyle = file.endsWith(".css");
  manifest[basename(entryPoint, extname(entryPoint))] = {
    scripts: isStyle ? [] : [url(file)],
    preloads: [...staticImports(file)].map(url),
    stylesheets: (isStyle ? [file] : [cssBundle]).filter(Boolean).map(url),
  };
}
await writeFile(join(root, "manifest.json"), JSON.stringify(manifest));

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = await Promise.all(
  [...packages].sort().map(async (folder) => {
    const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
    return `${name} ${version}\n\n${await readFile(join(folder, "LICENSE"), "utf8")}`;
  }),
);
await writeFile(join(root, "notices.txt"), notices.join("\n"));

await cp("static", assets, { recursive: true });
for (const name of await readdir(assets)) {
  if (!/\.(js|css|svg)$/.test(name)) continue;
  await writeFile(join(assets, `${name}.gz`), gzipSync(await readFile(join(assets, name)), { level: 9 }));
}
