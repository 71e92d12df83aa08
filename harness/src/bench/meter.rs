//! A waPC host that counts. wasmtime-provider keeps its store to itself, so fuel and memory can't
//! be read through it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wasmtime::{
    Cache, CacheConfig, Caller, Config, Engine, Extern, InstancePre, Linker, Memory, Module, Store, TypedFunc,
};

use crate::HostCalls;
use crate::policy::{cache_dir, read_module};

const FUNCTION: &[u8] = b"validate";

/// Counting fuel slows the code down, so a module is compiled for one gauge or the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gauge {
    Fuel,
    /// With the epoch checks that policy-server compiles in for its timeout.
    Time,
}

pub struct Meter {
    module: InstancePre<Exchange>,
    gauge: Gauge,
}

/// Totals since the instance was made, its `wapc_init` included.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    /// Zero unless the gauge is [`Gauge::Fuel`].
    pub fuel: u64,
    /// In the guest: the host's answering of look-ups is left out.
    pub time: Duration,
    /// Bytes of linear memory, which never shrinks.
    pub memory: usize,
}

pub struct Instance {
    store: Store<Exchange>,
    guest_call: TypedFunc<(u32, u32), u32>,
    memory: Memory,
    elapsed: Duration,
}

struct Exchange {
    request: Vec<u8>,
    response: Vec<u8>,
    look_up: Box<wapc::HostCallback>,
    /// The last look-up's answer or error; the guest knows which.
    looked_up: Vec<u8>,
    time_in_host: Duration,
}

impl Meter {
    pub fn load(path: &Path, gauge: Gauge) -> Result<Self> {
        let mut cache = CacheConfig::new();
        cache.with_directory(cache_dir());
        let engine = Engine::new(
            Config::new()
                .cache(Some(Cache::new(cache)?))
                .consume_fuel(gauge == Gauge::Fuel)
                .epoch_interruption(gauge == Gauge::Time),
        )?;
        let module = Module::new(&engine, read_module(path)?)?;
        let module = imports(&engine)?.instantiate_pre(&module)?;
        Ok(Self { module, gauge })
    }

    pub fn instantiate(&self, host_calls: &HostCalls) -> Result<Instance> {
        let exchange = Exchange {
            request: Vec::new(),
            response: Vec::new(),
            look_up: host_calls.callback(),
            looked_up: Vec::new(),
            time_in_host: Duration::ZERO,
        };
        let mut store = Store::new(self.module.module().engine(), exchange);
        match self.gauge {
            Gauge::Fuel => store.set_fuel(u64::MAX)?,
            Gauge::Time => store.set_epoch_deadline(1),
        }
        let instance = self.module.instantiate(&mut store)?;
        let init = instance.get_typed_func::<(), ()>(&mut store, "wapc_init")?;
        let start = Instant::now();
        init.call(&mut store, ())?;
        Ok(Instance {
            elapsed: start.elapsed(),
            guest_call: instance.get_typed_func(&mut store, "__guest_call")?,
            memory: (instance.get_memory(&mut store, "memory")).context("no memory exported")?,
            store,
        })
    }
}

impl Instance {
    /// Calls `validate`, and gives the guest's answer.
    pub fn validate(&mut self, payload: &[u8]) -> Result<Vec<u8>> {
        self.store.data_mut().request = payload.to_vec();
        let lengths = (FUNCTION.len().try_into()?, payload.len().try_into()?);
        let start = Instant::now();
        let succeeded = self.guest_call.call(&mut self.store, lengths)? == 1;
        self.elapsed += start.elapsed();
        let response = std::mem::take(&mut self.store.data_mut().response);
        ensure!(succeeded, "{}", String::from_utf8_lossy(&response));
        Ok(response)
    }

    pub fn cost(&self) -> Cost {
        Cost {
            fuel: self.store.get_fuel().map_or(0, |left| u64::MAX - left),
            time: self.elapsed.saturating_sub(self.store.data().time_in_host),
            memory: self.memory.data_size(&self.store),
        }
    }
}

type Guest<'a> = Caller<'a, Exchange>;

fn imports(engine: &Engine) -> Result<Linker<Exchange>> {
    let mut linker = Linker::new(engine);
    linker.func_wrap("wapc", "__guest_request", send_request)?;
    linker.func_wrap("wapc", "__host_call", look_up)?;
    linker.func_wrap("wapc", "__console_log", |_: u32, _: u32| {})?;
    for name in ["__guest_response", "__guest_error"] {
        linker.func_wrap("wapc", name, receive_response)?;
    }
    for name in ["__host_response", "__host_error"] {
        let length = |guest: Guest| guest.data().looked_up.len() as u32;
        linker.func_wrap("wapc", &format!("{name}_len"), length)?;
        linker.func_wrap("wapc", name, |mut guest: Guest, at: u32| {
            let (memory, exchange) = parts(&mut guest)?;
            write(memory, at, &exchange.looked_up)
        })?;
    }
    Ok(linker)
}

fn send_request(mut guest: Guest, function_at: u32, payload_at: u32) -> wasmtime::Result<()> {
    let (memory, exchange) = parts(&mut guest)?;
    write(memory, function_at, FUNCTION)?;
    write(memory, payload_at, &exchange.request)
}

fn receive_response(mut guest: Guest, at: u32, length: u32) -> wasmtime::Result<()> {
    let (memory, exchange) = parts(&mut guest)?;
    exchange.response = read(memory, at, length)?.to_vec();
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "waPC's signature")]
fn look_up(
    mut guest: Guest,
    binding_at: u32,
    binding_length: u32,
    namespace_at: u32,
    namespace_length: u32,
    operation_at: u32,
    operation_length: u32,
    payload_at: u32,
    payload_length: u32,
) -> wasmtime::Result<u32> {
    let start = Instant::now();
    let (memory, exchange) = parts(&mut guest)?;
    let answer = (exchange.look_up)(
        0,
        str::from_utf8(read(memory, binding_at, binding_length)?)?,
        str::from_utf8(read(memory, namespace_at, namespace_length)?)?,
        str::from_utf8(read(memory, operation_at, operation_length)?)?,
        read(memory, payload_at, payload_length)?,
    );
    let succeeded = answer.is_ok();
    exchange.looked_up = answer.unwrap_or_else(|error| error.to_string().into_bytes());
    exchange.time_in_host += start.elapsed();
    Ok(succeeded.into())
}

fn parts<'a>(guest: &'a mut Guest) -> wasmtime::Result<(&'a mut [u8], &'a mut Exchange)> {
    let memory = guest.get_export("memory").and_then(Extern::into_memory);
    let memory = memory.ok_or(wasmtime::Trap::MemoryOutOfBounds)?;
    Ok(memory.data_and_store_mut(guest))
}

fn read(memory: &[u8], at: u32, length: u32) -> wasmtime::Result<&[u8]> {
    let bytes = memory.get(at as usize..at as usize + length as usize);
    Ok(bytes.ok_or(wasmtime::Trap::MemoryOutOfBounds)?)
}

fn write(memory: &mut [u8], at: u32, bytes: &[u8]) -> wasmtime::Result<()> {
    let place = memory.get_mut(at as usize..at as usize + bytes.len());
    (place.ok_or(wasmtime::Trap::MemoryOutOfBounds)?).copy_from_slice(bytes);
    Ok(())
}
