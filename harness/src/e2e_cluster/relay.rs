//! Passes connections on, on loopback: to make look-ups slow, or in place of a Service.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{sleep, spawn};
use std::time::Duration;

use anyhow::Result;

type Delay = Arc<Mutex<Duration>>;

pub struct Relay {
    pub url: String,
    delay: Delay,
}

impl Relay {
    /// Passes bytes on, so TLS is still between the two ends.
    pub fn start(server_url: &str) -> Result<Self> {
        Self::between("127.0.0.1:0", server_url.trim_start_matches("https://"))
    }

    /// It runs until the harness ends, and drops a connection while nothing listens at `target`.
    pub fn between(address: &str, target: &str) -> Result<Self> {
        let listener = TcpListener::bind(address)?;
        let relay = Self { url: format!("https://{}", listener.local_addr()?), delay: Delay::default() };
        let (server, delay) = (target.to_owned(), relay.delay.clone());
        spawn(move || -> io::Result<()> {
            loop {
                let client = listener.accept()?.0;
                let Ok(server) = TcpStream::connect(&server) else { continue };
                pass_on(server.try_clone()?, client.try_clone()?, Delay::default());
                pass_on(client, server, delay.clone());
            }
        });
        Ok(relay)
    }

    /// Holds back the next thing that policy-server sends.
    pub fn delay_next(&self, delay: Duration) {
        *self.delay.lock().unwrap_or_else(PoisonError::into_inner) = delay;
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, delay: Delay) {
    spawn(move || -> io::Result<()> {
        to.set_nodelay(true)?;
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let delay = std::mem::take(&mut *delay.lock().unwrap_or_else(PoisonError::into_inner));
            sleep(delay);
            to.write_all(&buffer[..length])?;
        }
        to.shutdown(Shutdown::Write)
    });
}
