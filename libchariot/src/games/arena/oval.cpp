#include "games/arena/oval.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chariot::games::arena {
namespace {

constexpr double half_turn = std::numbers::pi;

// Pieces often touch exactly, and the last bit of a square root must not decide whether they overlap.
double to_millionths(double inches) {
    return std::round(inches * 1e6) / 1e6;
}

Spot spine_point(Spot at) {
    const double half = terms().half_straight;
    return {std::clamp(at.x, -half, half), 0};
}

// From 0 at the start of the gatehouse's straight, up to a lap.
double inches_round(Spot at) {
    const double half = terms().half_straight;
    const double radius = lane_radius(1);
    if (at.x > half)
        return 2 * half + radius * std::atan2(at.x - half, at.y);
    if (at.x < -half)
        return 4 * half + radius * (half_turn + std::atan2(-half - at.x, -at.y));
    return at.y > 0 ? half + at.x : 3 * half + radius * half_turn - at.x;
}

double post_radius() {
    return terms().outer_radius + terms().rampart_width / 2;
}

double post_spacing() {
    return ring_length(post_radius()) / terms().posts;
}

double half_axis() {
    return (terms().chariot_length - terms().chariot_width) / 2;
}

Footprint along_track(Spot at, double half_length, double radius) {
    const Spot forward = bearings(at).forward;
    return {offset(at, forward, -half_length), offset(at, forward, half_length), radius};
}

} // namespace

double inches_between(Spot from, Spot to) {
    return std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

Spot direction_to(Spot from, Spot to) {
    const double length = inches_between(from, to);
    return length > 0 ? Spot{(to.x - from.x) / length, (to.y - from.y) / length} : Spot{0, 1};
}

Bearings bearings(Spot at) {
    const Spot spine = spine_point(at);
    const Spot outward = direction_to(spine, at);
    return {{outward.y, -outward.x}, outward, inches_between(spine, at)};
}

Spot steered(Spot from, double along, double across) {
    const Bearings here = bearings(from);
    const Spot ahead = offset(from, here.forward, along);
    const Spot spine = spine_point(ahead);
    return offset(spine, direction_to(spine, ahead), here.radius + across);
}

double ring_length(double radius) {
    return 4 * terms().half_straight + 2 * half_turn * radius;
}

Spot on_ring(double radius, double inches) {
    const double half = terms().half_straight;
    const double half_ring = ring_length(radius) / 2;
    const double halves = std::floor((inches + half) / half_ring);
    const double into = inches + half - halves * half_ring;
    // The far half of the oval is the near half turned about the middle.
    const double sign = static_cast<int>(halves) % 2 == 0 ? 1 : -1;
    if (into <= 2 * half)
        return {sign * (into - half), sign * radius};
    const double angle = (into - 2 * half) / radius;
    return {sign * (half + radius * std::sin(angle)), sign * radius * std::cos(angle)};
}

double lane_radius(int lane) {
    const Terms& t = terms();
    return t.inner_radius + (t.outer_radius - t.inner_radius) * (lane + 1) / (t.lanes + 1);
}

double lap_length() {
    return ring_length(lane_radius(1));
}

double progress_between(Spot from, Spot to) {
    return std::remainder(inches_round(to) - inches_round(from), lap_length());
}

Spot post_spot(int post) {
    return on_ring(post_radius(), post * post_spacing());
}

double inches_between_posts(int from, int to) {
    const int apart = std::abs(from - to);
    return std::min(apart, terms().posts - apart) * post_spacing();
}

Spot gate_spot() {
    return {0, terms().outer_radius - terms().warrior_width * 0.6};
}

Footprint chariot_footprint(Spot at) {
    return along_track(at, half_axis(), terms().chariot_width / 2);
}

Footprint warrior_footprint(Spot at) {
    return {at, at, terms().warrior_width / 2};
}

Footprint building_footprint(Spot at) {
    return along_track(at, 1.5 * post_spacing(), 0);
}

Spot nearest_on(const Footprint& footprint, Spot spot) {
    const Spot line{footprint.to.x - footprint.from.x, footprint.to.y - footprint.from.y};
    const double squared = line.x * line.x + line.y * line.y;
    if (squared <= 0)
        return footprint.from;
    const double share = ((spot.x - footprint.from.x) * line.x + (spot.y - footprint.from.y) * line.y) / squared;
    return offset(footprint.from, line, std::clamp(share, 0.0, 1.0));
}

double gap(const Footprint& first, const Footprint& second) {
    const auto away = [](const Footprint& line, Spot end) { return inches_between(nearest_on(line, end), end); };
    return to_millionths(
        std::min({away(first, second.from), away(first, second.to), away(second, first.from), away(second, first.to)}) -
        (first.radius + second.radius));
}

bool chariot_clears_walls(Spot at) {
    const Terms& t = terms();
    const double radius = to_millionths(bearings(at).radius);
    const double room = t.outer_radius - t.chariot_width / 2;
    // On a bend its ends reach further out than its middle.
    return radius >= t.inner_radius + t.chariot_width / 2 && radius * radius + half_axis() * half_axis() <= room * room;
}

bool warrior_clears_walls(Spot at) {
    const Terms& t = terms();
    const double radius = bearings(at).radius;
    return radius >= t.inner_radius + t.warrior_width / 2 && radius <= t.outer_radius - t.warrior_width / 2;
}

bool crosses_central_wall(Spot from, Spot to) {
    const Terms& t = terms();
    if (from.y * to.y < 0 && std::abs(from.x + (to.x - from.x) * from.y / (from.y - to.y)) <= t.half_straight)
        return true;
    return gap({from, to, 0}, {{-t.half_straight, 0}, {t.half_straight, 0}, t.inner_radius}) < 0;
}

} // namespace chariot::games::arena
