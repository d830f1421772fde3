//! Which file rustc takes for a module.

use super::items::Declaration;
use super::naming;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What decides the files of the modules that are declared in one place.
#[derive(Clone)]
pub struct Scope {
    /// Where a `#[path]` starts.
    path_start: PathBuf,
    /// Where a module without a `#[path]` has its file. In a block, it can have none.
    usual_folder: Option<PathBuf>,
    /// The files that lead here. Their paths are canonical, so that each file has one spelling.
    enclosing_files: Vec<PathBuf>,
}

impl Scope {
    /// The scope at the top of a `main.rs` or a `lib.rs`.
    pub fn of_crate(file: &Path) -> io::Result<Scope> {
        let mut scope = Scope::in_folder(parent(file), &[]);
        scope.enclosing_files.push(canonical(file)?);
        Ok(scope)
    }

    /// The scope inside a block, such as the body of a function.
    pub fn in_block(&self) -> Scope {
        Scope { usual_folder: None, ..self.clone() }
    }

    /// The scope inside `mod name { ... }`, where a `#[path]` names a folder.
    pub fn in_inline_module(&self, module: &Declaration) -> Scope {
        let in_folder = |folder| Scope::in_folder(folder, &self.enclosing_files);
        match (&module.path, &self.usual_folder) {
            (Some(path), _) => in_folder(self.path_start.join(path)),
            (None, Some(folder)) => in_folder(folder.join(module.name)),
            (None, None) => in_folder(self.path_start.join(module.name)).in_block(),
        }
    }

    /// The file of `mod name;`, and the scope at its top.
    pub fn in_file_module(&self, module: &Declaration) -> io::Result<(PathBuf, Scope)> {
        let file = self.find_file(module)?;
        let identity = canonical(&file)?;
        if self.enclosing_files.contains(&identity) {
            return Err(module.error(&format!("makes {} include itself", file.display())));
        }
        let mut scope = Scope::in_folder(parent(&file), &self.enclosing_files);
        scope.enclosing_files.push(identity);
        // A file that a `#[path]` names acts as a `mod.rs`: its modules lie beside it.
        if module.path.is_none() {
            scope.usual_folder = self.usual_folder.as_ref().map(|folder| folder.join(module.name));
        }
        Ok((file, scope))
    }

    fn in_folder(folder: PathBuf, enclosing_files: &[PathBuf]) -> Scope {
        let enclosing_files = enclosing_files.to_vec();
        Scope { path_start: folder.clone(), usual_folder: Some(folder), enclosing_files }
    }

    /// Like rustc, this will not choose between two files.
    fn find_file(&self, module: &Declaration) -> io::Result<PathBuf> {
        let name = module.name;
        let candidates = match (&module.path, &self.usual_folder) {
            (Some(path), _) => vec![self.path_start.join(path)],
            (None, Some(folder)) => {
                vec![folder.join(name).with_extension("rs"), folder.join(name).join("mod.rs")]
            }
            (None, None) => {
                return Err(module.error("is in a block, so rustc wants a `#[path]` on it"));
            }
        };
        let found: Vec<_> = candidates.iter().filter(|file| file.exists()).collect();
        match found[..] {
            [file] if file.is_file() => Ok(file.clone()),
            [] | [_] => {
                let tried: Vec<_> = candidates.iter().map(|file| file.to_string_lossy()).collect();
                Err(module.error(&format!("has no file; tried {}", tried.join(" and "))))
            }
            _ => {
                let message = format!("both {name}.rs and {name}/mod.rs exist; remove one");
                Err(module.place.error(&message))
            }
        }
    }
}

fn parent(file: &Path) -> PathBuf {
    file.parent().map_or_else(PathBuf::new, Path::to_path_buf)
}

fn canonical(file: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(file).map_err(naming(file))
}
