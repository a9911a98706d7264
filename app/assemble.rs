//! Builds the offline domino app into a folder that any static host can serve, under any path.

#[path = "../src/page/mod.rs"]
#[allow(unused)]
mod page;
#[path = "../src/words/mod.rs"]
#[allow(unused)]
mod words;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;
use serde_json::json;
use sha2::{Digest, Sha256};

use words::Language;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const TARGET: &str = "wasm32-unknown-unknown";
/// A later folder's file takes the place of an earlier one's, as the app's `transport.js` does.
const PAGE: [&str; 2] = ["../src/web/page", "../src/wasm/page"];
const WORKERS: &str = "../src/wasm/workers";
const ICON_PIXELS: u32 = 192;
const SERVICE_WORKER: &str = "service-worker.js";
/// A static host sends no security policy, so the page carries it. The transport starts the table
/// while the other scripts load.
const HEAD: &str = r#"  <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon.png" />
    <script type="module" src="transport.js" async></script>
"#;

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> anyhow::Result<()> {
    let named = env::args_os().nth(1).filter(|name| !name.to_string_lossy().starts_with('-'));
    let folder = PathBuf::from(named.context("name the folder to build the app into")?);
    let is_free = fs::read_dir(&folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(is_free || folder.join("ivoire.wasm").exists(), "{} holds other files", folder.display());

    let mut files = page_files()?;
    let head = format!("{HEAD}{}  </head>", preloads(&files));
    replace(&mut files, "index.html", "</head>", &head)?;
    files.extend(served_files(WORKERS)?);
    files.insert("ivoire.wasm".into(), compile_table()?);
    files.insert("icon.png".into(), home_screen_icon(&files["icon.svg"])?);
    let build = describe(&files);
    replace(&mut files, SERVICE_WORKER, r#"{ version: "", files: {} }"#, &build)?;

    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (name, contents) in &files {
        fs::write(folder.join(name), contents).with_context(|| format!("cannot write {name}"))?;
    }
    println!("The app is in {}.", folder.display());
    Ok(())
}

fn page_files() -> anyhow::Result<Files> {
    let mut files = Files::new();
    for folder in PAGE {
        files.extend(served_files(folder)?);
    }
    let shared = page::shared_modules(&["common", "table"], &Language::TRANSLATED);
    files.extend(shared.into_iter().map(|module| (module.name.into(), module.source.as_bytes().into())));
    Ok(files)
}

fn served_files(folder: &str) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(Path::new(HERE).join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name != "tsconfig.json" && !name.ends_with(".d.ts") && !name.starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// A browser would otherwise learn of each module only from the one that imports it.
fn preloads(page: &Files) -> String {
    let modules = page.keys().filter(|name| name.ends_with(".js"));
    modules.map(|name| format!("    <link rel=\"modulepreload\" href=\"{name}\" />\n")).collect()
}

/// An iPhone takes no SVG, and cuts its own corners, so the felt's green fills ours.
fn home_screen_icon(svg: &[u8]) -> anyhow::Result<Vec<u8>> {
    let drawing = Tree::from_data(svg, &Default::default(), &Default::default())?;
    let scale = ICON_PIXELS as f32 / drawing.size().width();
    let mut icon = Pixmap::new(ICON_PIXELS, ICON_PIXELS).context("the icon has no size")?;
    icon.fill(Color::from_rgba8(0x17, 0x60, 0x4A, 0xFF));
    resvg::render(&drawing, Transform::from_scale(scale, scale), &mut icon.as_mut());
    Ok(icon.encode_png()?)
}

fn compile_table() -> anyhow::Result<Vec<u8>> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--package=ivoire-table", "--target", TARGET, "--target-dir=target"])
        .env("RUSTFLAGS", "-C target-feature=+simd128")
        .current_dir(HERE)
        .status()?;
    ensure!(status.success(), "the table did not compile (it needs `rustup target add {TARGET}`)");
    Ok(fs::read(format!("{HERE}/target/{TARGET}/release/ivoire_table.wasm"))?)
}

/// What the service worker is to keep. Any change to a file makes a new version.
fn describe(files: &Files) -> String {
    let digest = |contents: &[u8]| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)));
    let mut digests: BTreeMap<_, _> = files.iter().map(|(name, contents)| (name, digest(contents))).collect();
    let version = digest(json!(digests).to_string().as_bytes());
    digests.retain(|name, _| !["index.html", SERVICE_WORKER].contains(&name.as_str()));
    json!({ "version": version, "files": digests }).to_string()
}

fn replace(files: &mut Files, name: &str, old: &str, new: &str) -> anyhow::Result<()> {
    let text = String::from_utf8(files[name].clone())?;
    ensure!(text.contains(old), "{name} has no `{old}`");
    files.insert(name.into(), text.replace(old, new).into());
    Ok(())
}
