//! Pipelines and buffers: draws a mesh.

use std::collections::HashMap;

use glam::UVec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend,
    ShaderSource, UniformsSource, VertexAttribute, VertexFormat, window,
};
use piecebox::host::Rect;

use super::mesh::{Mesh, Step, Vertex};
use super::program::Program;

const ATTRIBUTES: [VertexAttribute; 7] = [
    VertexAttribute::new("position", VertexFormat::Float2),
    VertexAttribute::new("point", VertexFormat::Float2),
    VertexAttribute::new("shift", VertexFormat::Float4),
    VertexAttribute::new("first", VertexFormat::Float4),
    VertexAttribute::new("second", VertexFormat::Float4),
    VertexAttribute::new("color", VertexFormat::Byte4),
    VertexAttribute::new("wash", VertexFormat::Byte4),
];

pub struct Gpu {
    /// Not macroquad's own backend, which cannot be made anew after a lost context.
    pub backend: Box<dyn RenderingBackend>,
    fast_graphics: bool,
    pipelines: HashMap<Program, Pipeline>,
    /// Vertices and indices by capacity in quads. Changing a buffer that is in use copies all of
    /// it, so a small frame must not go through a large one.
    buffers: HashMap<usize, (BufferId, BufferId)>,
}

impl Gpu {
    pub fn new(fast_graphics: bool) -> Self {
        Self {
            backend: window::new_rendering_backend(),
            fast_graphics,
            pipelines: HashMap::new(),
            buffers: HashMap::new(),
        }
    }

    fn pipeline(&mut self, program: Program) -> Option<Pipeline> {
        if !self.pipelines.contains_key(&program) {
            let [vertex, fragment] = &program.sources(self.fast_graphics);
            let source = ShaderSource::Glsl { vertex, fragment };
            // Compiling fails only when the context is being lost, and then all starts anew.
            let shader = self.backend.new_shader(source, program.meta()).ok()?;
            let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            let blend = BlendState::new(Equation::Add, BlendFactor::One, behind);
            let color_blend = (program != Program::Copy).then_some(blend);
            let params = PipelineParams { color_blend, ..PipelineParams::default() };
            let pipeline =
                self.backend.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params);
            self.pipelines.insert(program, pipeline);
        }
        self.pipelines.get(&program).copied()
    }

    fn upload(&mut self, vertices: &[Vertex]) -> (BufferId, BufferId) {
        let quads = (vertices.len() / 4).next_power_of_two().max(64);
        let backend = &mut self.backend;
        let buffers = *self.buffers.entry(quads).or_insert_with(|| {
            let corners = |quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner);
            let indices: Vec<u32> = (0..quads as u32).flat_map(corners).collect();
            let room = BufferSource::empty::<Vertex>(quads * 4);
            let indices = BufferSource::slice(&indices);
            (
                backend.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
                backend.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            )
        });
        if !vertices.is_empty() {
            backend.buffer_update(buffers.0, BufferSource::slice(vertices));
        }
        buffers
    }

    /// Whether pixels that are read back come as noise, as under protection against fingerprinting.
    /// The milder kinds of it change only the lowest bits, which does no harm.
    pub fn scrambles_reads(&mut self) -> bool {
        let written = [40, 120, 200, 255].repeat(8 * 8);
        let mut read = vec![0; written.len()];
        let texture = self.backend.new_texture_from_rgba8(8, 8, &written);
        self.backend.texture_read_pixels(texture, &mut read);
        self.backend.delete_texture(texture);
        let error: usize = written.iter().zip(read).map(|(a, b)| usize::from(a.abs_diff(b))).sum();
        error > 8 * written.len()
    }

    /// Draws to a layer, whose first row is its top, or to the screen, whose first row is not.
    pub fn draw(&mut self, layer: Option<RenderPass>, size: UVec2, mesh: &Mesh) {
        let (vertices, indices) = self.upload(&mesh.vertices);
        let flip = if layer.is_some() { 1.0 } else { -1.0 };
        let projection = [2.0 / size.x as f32, flip * 2.0 / size.y as f32, -1.0, -flip];
        let scissor = |backend: &mut dyn RenderingBackend, area: Rect| {
            let y = if layer.is_some() { area.min.y } else { size.y as f32 - area.max.y };
            backend.apply_scissor_rect(
                area.min.x as i32,
                y as i32,
                area.width() as i32,
                area.height() as i32,
            );
        };
        self.backend.begin_pass(layer, PassAction::Nothing);
        for step in &mesh.steps {
            // Clearing needs a pipeline too, since that is what turns the scissor on.
            let program =
                if let Step::Draw(batch) = step { batch.material.program } else { Program::Flat };
            let Some(pipeline) = self.pipeline(program) else { continue };
            let backend = self.backend.as_mut();
            backend.apply_pipeline(&pipeline);
            match step {
                Step::Clear(area, color) => {
                    scissor(backend, *area);
                    backend.clear(
                        Some(color.premultiplied().map(|it| f32::from(it) / 255.0).into()),
                        None,
                        None,
                    );
                }
                Step::Draw(batch) => {
                    let (material, quads) = (&batch.material, &batch.quads);
                    let textures: Vec<_> = material.textures.iter().flatten().copied().collect();
                    scissor(backend, batch.scissor);
                    backend.apply_bindings_from_slice(&[vertices], indices, &textures);
                    let [picture_map, field_map, edge] = material.uniforms;
                    backend.apply_uniforms(UniformsSource::table(&[
                        projection,
                        picture_map,
                        field_map,
                        edge,
                    ]));
                    backend.draw(quads.start as i32 * 6, quads.len() as i32 * 6, 1);
                }
            }
        }
        self.backend.end_render_pass();
        self.backend.commit_frame();
    }
}
