//! What every binary promises. Each problem's test file includes all of this.

mod damage;
mod limits;
#[cfg(target_os = "linux")]
pub mod linux;
mod messages;
mod routes;
mod samples;
mod submission;

const COUNT: &str = crate::SUBJECT.count_name;
