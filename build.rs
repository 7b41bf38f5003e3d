//! Gathers the message catalogues and the translated questions, and gives each English message a type by which `say!`
//! checks its arguments. Compiles the judge's dictionary.

#[path = "src/questions/judge/dictionary/compile.rs"]
mod dictionary;
#[path = "src/questions/judge/dictionary/compile_names.rs"]
mod names;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() {
    for folder in ["migrations", "locales", "questions", "src"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let shared =
        within(&root.join("locales")).flat_map(|folder| within(&folder).map(move |file| (stem(&folder), file)));
    let own = within(&root.join("src/games")).flat_map(|game| within(&game)).map(|file| (stem(&file), file));
    let mut languages: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (language, file) in shared.chain(own).filter(|(_, file)| file.extension().is_some_and(|it| it == "ftl")) {
        languages.entry(language).or_default().push(file);
    }

    let mut code = String::from("pub const FILES: &[(&str, &[&str])] = &[");
    let english = languages.remove_entry("en").expect("an English catalogue");
    for (language, files) in [&english].into_iter().map(|(language, files)| (language, files)).chain(&languages) {
        let files: String = files.iter().map(|file| format!("include_str!({file:?}),")).collect();
        write!(code, "({language:?}, &[{files}]),").unwrap();
    }
    code += "];\n";
    english.1.iter().for_each(|file| declare_messages(file, &mut code));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    dictionary::write(&out);
    names::write(&out);
    fs::write(out.join("catalogue.rs"), code).unwrap();
    fs::write(out.join("translations.rs"), list_translations(&root.join("questions"), languages.keys())).unwrap();
}

/// Each file under `questions/<language>/<pack>/`.
fn list_translations<'a>(questions: &Path, languages: impl Iterator<Item = &'a String>) -> String {
    let mut code = String::from("&[");
    for language in languages {
        for pack in within(&questions.join(language)) {
            for file in within(&pack) {
                let (pack, name) = (stem(&pack), stem(&file));
                let fields = format!("language: {language:?}, pack: {pack:?}, name: {name:?}");
                write!(code, "Translated {{ {fields}, text: include_str!({file:?}) }},").unwrap();
            }
        }
    }
    code + "]"
}

fn within(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.collect::<BTreeSet<_>>().into_iter()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn declare_messages(file: &Path, code: &mut String) {
    let text = fs::read_to_string(file).unwrap();
    let parsed = fluent_syntax::parser::parse(text.as_str());
    for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display())).body {
        let Entry::Message(message) = entry else { continue };
        let mut names = BTreeSet::new();
        message.value.iter().for_each(|pattern| find_arguments(pattern, &mut names));
        let fields: String = names.iter().map(|name| format!("pub {name}: std::marker::PhantomData<()>,")).collect();
        writeln!(code, "pub struct {} {{ {fields} }}", message.id.name).unwrap();
    }
}

fn find_arguments<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(id.name)),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("only arguments and literals can be checked, not {other:?}"),
        }
        variants.iter().for_each(|variant| find_arguments(&variant.value, names));
    }
}
