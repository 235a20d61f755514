//! Compiles the Fluent files. Each English message becomes a function, and each other language a catalog with a line for each.
//!
//! Fluent's own runtime would take a tenth of a first visit. So a message may have only text, variables, and choices by a variable.

use std::{env, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

#[path = "src/marks.rs"]
mod marks;

/// Each language's tag, and the whole numbers of its plural category `one`. The first is built in.
const LANGUAGES: [(&str, &[&str]); 4] = [("en", &["1"]), ("fr", &["0", "1"]), ("ja", &[]), ("zh", &[])];

/// A message with this before its id is a name, which is looked up by its English.
const NAME: &str = "name-";

fn messages(language: &str) -> Result<Vec<(String, Pattern<String>)>, String> {
    let text = fs::read_to_string(format!("{language}.ftl")).map_err(|error| error.to_string())?;
    let resource = parser::parse(text.clone()).map_err(|(_, errors)| {
        format!("line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0])
    })?;
    let message = |entry| {
        if let Entry::Message(message) = entry { Some((message.id.name, message.value?)) } else { None }
    };
    Ok(resource.body.into_iter().filter_map(message).collect())
}

/// A pattern as `src/lib.rs` fills it in. Its variables are added to `variables`.
fn compile(pattern: &Pattern<String>, ones: &[&str], variables: &mut Vec<String>) -> Result<String, String> {
    let mut text = String::new();
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                text += &value.replace('\n', " ");
                continue;
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, None),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, Some(variants))
            }
        };
        match inline {
            InlineExpression::StringLiteral { value } => {
                text += &fluent_syntax::unicode::unescape_unicode_to_string(value)
            }
            InlineExpression::VariableReference { id } => {
                variables.extend((!variables.contains(&id.name)).then(|| id.name.clone()));
                let place = variables.iter().take_while(|&name| *name != id.name).count();
                write!(text, "{}{place}", if variants.is_some() { marks::CHOICE } else { marks::VARIABLE })
                    .ok();
            }
            _ => return Err("only text and variables are supported".into()),
        }
        let mut default = None;
        for variant in variants.into_iter().flatten() {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                &variant.key;
            let (own, keys) =
                (compile(&variant.value, ones, variables)?, if key == "one" { ones } else { &[&**key] });
            if own.contains(marks::CHOICE) {
                return Err("a choice within a choice is not supported".into());
            } else if variant.default {
                default = Some(format!("{own}{}", marks::END));
            } else {
                text.extend(keys.iter().map(|key| format!("{key}{}{own}{}", marks::KEY, marks::OR)));
            }
        }
        text.extend(default);
    }
    Ok(text)
}

fn main() -> Result<(), String> {
    println!("cargo::rerun-if-changed=.");
    let (mut code, mut names, mut english) = (String::new(), String::new(), Vec::new());
    for (index, (id, pattern)) in
        messages("en").map_err(|fault| format!("en.ftl: {fault}"))?.into_iter().enumerate()
    {
        let mut variables = Vec::new();
        let text = compile(&pattern, LANGUAGES[0].1, &mut variables)
            .map_err(|fault| format!("en.ftl: {id}: {fault}"))?;
        let (function, arguments) = (id.replace('-', "_"), variables.join(", "));
        let parameters: Vec<_> = variables.iter().map(|name| format!("{name}: &dyn Display")).collect();
        if id.starts_with(NAME) {
            write!(names, "({index}, {text:?}),")
        } else if variables.is_empty() {
            writeln!(code, "pub fn {function}() -> &'static str {{ look_up({index}, {text:?}) }}")
        } else {
            writeln!(
                code,
                "pub fn {function}({}) -> String {{ fill(look_up({index}, {text:?}), &[{arguments}]) }}",
                parameters.join(", ")
            )
        }
        .ok();
        english.push((id, text, variables));
    }

    let (mut catalogs, mut missing) = (Vec::new(), Vec::new());
    for (language, ones) in &LANGUAGES[1..] {
        let (own, mut lines) =
            (messages(language).map_err(|fault| format!("{language}.ftl: {fault}"))?, Vec::new());
        for (id, text, variables) in &english {
            let (found, mut used) = (own.iter().find(|(own, _)| own == id), variables.clone());
            missing.extend(found.is_none().then(|| format!("{language}.ftl: {id}")));
            let line = found.map_or(Ok(text.clone()), |(_, pattern)| compile(pattern, ones, &mut used));
            let unknown = used.get(variables.len()).map(|name| Err(format!("there is no variable {name}")));
            lines.push(unknown.unwrap_or(line).map_err(|fault| format!("{language}.ftl: {id}: {fault}"))?);
        }
        catalogs.push((language, lines.join("\n")));
    }
    code += &format!(
        "pub(crate) const COUNT: usize = {}; pub(crate) const NAMES: &[(usize, &str)] = &[{names}];
        pub const CATALOGS: &[(&str, &str)] = &{catalogs:?};
        #[cfg(test)] pub(crate) const MISSING: &[&str] = &{missing:?};",
        english.len()
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("messages.rs"), code)
        .map_err(|error| error.to_string())
}
