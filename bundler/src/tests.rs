//! Bundles of a few small modules, and of the page's own.

use std::fs;

use super::bundle;

fn bundled(files: &[(&str, &str)]) -> Result<String, String> {
    let read = |wanted: &str| {
        let found = files.iter().find(|(file, _)| *file == wanted);
        found.map(|(_, source)| (*source).to_owned()).ok_or(format!("{wanted} is missing"))
    };
    bundle(files[0].0, &read)
}

#[test]
fn each_module_has_its_own_scope_and_follows_what_it_imports() {
    let main = "import {\r\n  next,\r\n} from \"./count.js\";\r\nconst count = next();";
    let count = "let count = 0;\nexport const next = () => ++count;";
    let expected = r#"const $modules = {};
$modules["count.js"] = (() => {
let count = 0;
const next = () => ++count;
return { next };
})();
$modules["main.js"] = (() => {
const { next } = $modules["count.js"];
const count = next();
return {  };
})();
"#;
    assert_eq!(bundled(&[("main.js", main), ("count.js", count)]).unwrap(), expected);
}

#[test]
fn what_would_change_its_meaning_is_refused_with_the_reason() {
    for (source, reason) in [
        ("export let b = 1;", "b.js: `export let b = 1;`"),
        ("export default 1;", "b.js: `export default 1;`"),
        ("export const { b } = c;", "one named function"),
        ("import * as c from \"./c.js\";", "is not like"),
        ("import { c as d } from \"./c.js\";", "is not like"),
        ("import { c } from \"./c.js\";", "c.js is missing"),
        ("import { a } from \"./a.js\";", "circle: a.js > b.js > a.js"),
        ("export const c = 1;", "a.js: b.js does not export `b`"),
        ("export const b = \"</SCRIPT>\";", "would end the script"),
    ] {
        let why = bundled(&[("a.js", "import { b } from \"./b.js\";"), ("b.js", source)]);
        assert!(why.as_ref().unwrap_err().contains(reason), "{why:?}");
    }
}

#[test]
fn the_page_bundles_with_every_module_in_it() {
    let read = |file: &str| fs::read_to_string(format!("../web/{file}")).map_err(|e| e.to_string());
    let script = bundle("boot.js", &read).unwrap();
    for entry in fs::read_dir("../web").unwrap() {
        let file = entry.unwrap().file_name().into_string().unwrap();
        assert!(!file.ends_with(".js") || script.contains(&format!("[{file:?}] =")), "{file}");
    }
}
