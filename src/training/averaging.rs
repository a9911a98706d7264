//! Weight averaging ("model soup"). Runs that go on from one network stay near it and err in
//! different ways, so the mean of their weights is often stronger than any of them.

use bytemuck::Pod;

use crate::nnue::{Head, Network, Output};
use crate::sys::simd::{Block, PACKED_STEP};

/// The least cosine of the input weights of two networks that were trained from one another. Those of
/// unrelated networks have one near zero, since their neurons come in another order.
const KINSHIP: f64 = 0.5;

/// Why a network cannot be averaged with another.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Mismatch {
    #[error("has another width, other king buckets or other layers than")]
    Shape,
    #[error("would spoil the mean: it was not trained from the same network as")]
    Unrelated,
}

pub(crate) fn check_kinship(one: &Network, other: &Network) -> Result<(), Mismatch> {
    let form =
        |network: &Network| (*network.shape(), network.output().head.as_ref().map(|head| head.tactics.len()));
    if form(one) != form(other) {
        return Err(Mismatch::Shape);
    }
    let dot = |left: &Network, right: &Network| -> f64 {
        let [left, right] = [left, right].map(|network| bytemuck::cast_slice::<Block, i16>(network.inputs()));
        left.iter().zip(right).map(|(&left, &right)| f64::from(left) * f64::from(right)).sum()
    };
    let is_kin = dot(one, other) >= KINSHIP * (dot(one, one) * dot(other, other)).sqrt();
    if is_kin { Ok(()) } else { Err(Mismatch::Unrelated) }
}

/// The mean of `networks`, which are at least one and all of one shape.
pub(crate) fn average(networks: &[Network]) -> Network {
    // Ties to even, or a mean of two would push every other weight away from zero.
    let whole = f64::round_ties_even;
    let (outputs, shape) = (|| networks.iter().map(Network::output), *networks[0].shape());
    let heads = || outputs().flat_map(|output| &output.head);
    let head = heads().next().map(|_| Head {
        first_weights: mean(heads().map(|head| &head.first_weights[..]), |mean| whole(mean) as i8),
        tactics: mean(heads().map(|head| &head.tactics[..]), |mean| whole(mean) as i16),
        layers: Box::new(
            mean(heads().map(|head| std::slice::from_ref(&*head.layers)), |mean| mean as f32)[0],
        ),
    });
    let output = Output {
        biases: mean(outputs().map(|output| std::slice::from_ref(&output.biases)), |mean| whole(mean) as i32)
            [0],
        direct: mean(outputs().map(|output| &output.direct[..]), |mean| whole(mean) as i16),
        head,
    };
    let step = if networks.iter().all(Network::is_packed) { PACKED_STEP } else { 1 };
    let inputs =
        mean(networks.iter().map(Network::inputs), |mean| whole(mean / f64::from(step)) as i16 * step);
    Network::new(shape, output, |row, column| inputs[row * shape.blocks() + column])
}

/// The mean of equally long arrays that are made of numbers of the type `N`.
fn mean<'a, T: Pod, N: Pod + Into<f64>>(
    arrays: impl Iterator<Item = &'a [T]>,
    round: impl Fn(f64) -> N,
) -> Vec<T> {
    let arrays: Vec<&[N]> = arrays.map(bytemuck::cast_slice).collect();
    let at = |index: usize| {
        round(arrays.iter().map(|array| array[index].into()).sum::<f64>() / arrays.len() as f64)
    };
    bytemuck::pod_collect_to_vec(&(0..arrays[0].len()).map(at).collect::<Vec<N>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nnue::testing::{packed, random_network};

    fn shifted(network: &Network, offset: i16) -> Network {
        let Output { biases, direct, head } = network.output().clone();
        let output = Output { biases: biases.map(|bias| bias + i32::from(offset)), direct, head };
        Network::new(*network.shape(), output, |row, column| {
            Block(network.row(row)[column].0.map(|weight| weight + offset))
        })
    }

    #[test]
    fn each_weight_is_the_rounded_mean_of_its_own_place() {
        let network = random_network(128, 1);
        let mean = |offsets: &[i16]| {
            average(&offsets.iter().map(|&offset| shifted(&network, offset)).collect::<Vec<_>>())
        };
        assert_eq!(mean(&[-9, 4, 30_000]).checksum(), shifted(&network, 9998).checksum());
        assert!(mean(&[0, 1]).row(0)[0].0.iter().all(|weight| weight % 2 == 0));
    }

    #[test]
    fn the_mean_of_packed_networks_is_packed() {
        let network = packed(&random_network(128, 1));
        let kin = [0, 2, 5].map(|steps| shifted(&network, steps * PACKED_STEP));
        assert_eq!(average(&kin).inputs(), kin[1].inputs());
    }

    #[test]
    fn only_networks_of_one_descent_are_kin() {
        let network = random_network(128, 1);
        assert_eq!(check_kinship(&network, &shifted(&network, 5)), Ok(()));
        assert_eq!(check_kinship(&network, &random_network(128, 2)), Err(Mismatch::Unrelated));
        assert_eq!(check_kinship(&network, &random_network(64, 1)), Err(Mismatch::Shape));
    }
}
