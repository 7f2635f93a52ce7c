//! One hidden layer. It only adds and multiplies, in a fixed order, so every machine agrees.

use super::features::{FEATURES, Features};

pub const HIDDEN: usize = 16;

/// Written by the `tune` example: the fields below in order, as little-endian `f32`s.
const TRAINED: &[u8] = include_bytes!("network.bin");

#[derive(Clone, Default)]
pub struct Network {
    pub inputs: [[f32; HIDDEN]; FEATURES],
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
}

impl Network {
    pub fn trained() -> Network {
        let mut network = Network::default();
        for (parameter, &bytes) in network.parameters().zip(TRAINED.as_chunks().0) {
            *parameter = f32::from_le_bytes(bytes);
        }
        network
    }

    pub fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.inputs.as_flattened_mut().iter_mut().chain(&mut self.biases).chain(&mut self.outputs)
    }

    #[inline(always)]
    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = self.biases;
        for (feature, weights) in features.0.iter().zip(&self.inputs) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += feature * weight;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// Lower is nearer to a win.
    #[inline(always)]
    pub fn score(&self, features: &Features) -> f32 {
        self.hidden(features).iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum()
    }
}
