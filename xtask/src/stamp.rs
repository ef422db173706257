//! A fingerprint of everything that goes into `index.html`, to tell when it is stale. Comments,
//! layout and tests in Rust, TypeScript and CSS do not count.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::shell;

const INPUTS: [&str; 6] =
    ["crates", "web", "Cargo.toml", "Cargo.lock", "package-lock.json", "tsconfig.json"];
/// Folders and files among the inputs that the page is not made from.
const SKIPPED: [&str; 8] =
    ["npm", "python", "tests", "tests.rs", "bench", "pkg", "target", "README.md"];

/// The npm packages must be installed.
pub fn of_inputs() -> Result<String> {
    // FNV-1a: the standard library's hasher may change between releases.
    let mut hash = 0xCBF2_9CE4_8422_2325_u64;
    for file in files()? {
        for byte in file.bytes().chain(substance(Path::new(&file))?) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
    Ok(format!("{hash:016x}"))
}

/// Whether `index.html` was built from the inputs as they are.
pub fn page_is_fresh() -> Result<bool> {
    let page = fs::read_to_string("index.html").unwrap_or_default();
    Ok(page.contains(&format!("name=\"mazewright-stamp\" content=\"{}\"", of_inputs()?)))
}

fn files() -> Result<Vec<String>> {
    let mut pending: Vec<PathBuf> = INPUTS.iter().map(PathBuf::from).collect();
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.starts_with("LICENSE") || SKIPPED.contains(&&*name) {
            continue;
        }
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                pending.push(entry?.path());
            }
        } else {
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    files.sort();
    Ok(files)
}

/// What of a file can reach the page.
fn substance(file: &Path) -> Result<Vec<u8>> {
    Ok(match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => {
            let tokens = fs::read_to_string(file)?.parse();
            code(tokens.map_err(|error| anyhow!("{}: {error}", file.display()))?).to_string().into()
        }
        Some("ts" | "mjs" | "css") => {
            let args = "--minify-whitespace --legal-comments=none";
            shell::output(shell::npm_program("esbuild", args).arg(file))?.into()
        }
        _ => fs::read(file)?,
    })
}

/// `tokens` without doc comments and `#[cfg(test)]` modules. Other comments never become tokens.
fn code(tokens: TokenStream) -> TokenStream {
    use TokenTree::{Group as Brackets, Ident, Punct};

    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let (mut rest, mut kept) = (&tokens[..], TokenStream::new());
    loop {
        rest = match rest {
            [] => return kept,
            [Punct(sign), Brackets(attribute), after @ ..]
            | [Punct(sign), Punct(_), Brackets(attribute), after @ ..]
                if sign.as_char() == '#' && says(attribute, "doc =") =>
            {
                after
            }
            [Punct(sign), Brackets(attribute), Ident(keyword), Ident(_), _, after @ ..]
                if sign.as_char() == '#' && says(attribute, "cfg (test)") && keyword == "mod" =>
            {
                after
            }
            [Brackets(group), after @ ..] => {
                kept.extend([Brackets(Group::new(group.delimiter(), code(group.stream())))]);
                after
            }
            [token, after @ ..] => {
                kept.extend([token.clone()]);
                after
            }
        };
    }
}

fn says(attribute: &Group, start: &str) -> bool {
    attribute.delimiter() == Delimiter::Bracket && attribute.stream().to_string().starts_with(start)
}

#[cfg(test)]
mod tests {
    fn code(source: &str) -> String {
        super::code(source.parse().unwrap()).to_string()
    }

    #[test]
    fn comments_layout_and_tests_do_not_count() {
        let dressed = "//! Top.\n/// Doc.\nstruct A {\n    /// Field.\n    x: u8 /* so */ } // End.
            #[cfg(test)]\nmod tests { fn t() {} }\n#[cfg(test)] mod more; fn f() {}";
        assert_eq!(code(dressed), code("struct A { x: u8 } fn f() {}"));
    }

    #[test]
    fn code_counts() {
        for source in [
            "const A: &str = \"// 1\";",
            "#[cfg(not(test))] mod a { const A: u8 = 1; }",
            "#[cfg(test)] mod tests {} const A: u8 = 1;",
            "#[repr(align(1))] struct A;",
        ] {
            assert_ne!(code(source), code(&source.replace('1', "2")));
        }
    }
}
