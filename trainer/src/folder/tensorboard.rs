//! Scalars in TensorBoard's event format: protocol buffers in checksummed records.

use crc::{CRC_32_ISCSI, Crc};
use prost::Message;

#[derive(Message)]
struct Event {
    #[prost(double, tag = "1")]
    wall_time: f64,
    #[prost(int64, tag = "2")]
    step: i64,
    #[prost(string, optional, tag = "3")]
    file_version: Option<String>,
    #[prost(message, optional, tag = "5")]
    summary: Option<Summary>,
    #[prost(message, optional, tag = "7")]
    session_log: Option<SessionLog>,
}

#[derive(Message)]
struct SessionLog {
    #[prost(int32, tag = "1")]
    status: i32,
}

#[derive(Message)]
struct Summary {
    #[prost(message, repeated, tag = "1")]
    value: Vec<Scalar>,
}

#[derive(Message)]
struct Scalar {
    #[prost(string, tag = "1")]
    tag: String,
    #[prost(float, optional, tag = "2")]
    simple_value: Option<f32>,
}

fn masked_crc(bytes: &[u8]) -> [u8; 4] {
    const CASTAGNOLI: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CASTAGNOLI.checksum(bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes()
}

fn record(event: &Event) -> Vec<u8> {
    let body = event.encode_to_vec();
    let length = (body.len() as u64).to_le_bytes();
    [&length[..], &masked_crc(&length), &body, &masked_crc(&body)].concat()
}

/// The record that a file begins with.
pub(super) fn opening() -> Vec<u8> {
    record(&Event { file_version: Some("brain.Event:2".into()), ..Event::default() })
}

/// The records that make TensorBoard forget what it has from `step` on.
pub(super) fn restart(step: u32) -> Vec<u8> {
    const START: i32 = 1;
    // The first start that it sees in a run is not taken for a restart.
    record(&Event { step: step.into(), session_log: Some(SessionLog { status: START }), ..Event::default() })
        .repeat(2)
}

pub(super) fn scalars(wall_time: f64, step: u32, scalars: impl Iterator<Item = (String, f64)>) -> Vec<u8> {
    let value = scalars.map(|(tag, value)| Scalar { tag, simple_value: Some(value as f32) }).collect();
    record(&Event { wall_time, step: step.into(), summary: Some(Summary { value }), ..Event::default() })
}
