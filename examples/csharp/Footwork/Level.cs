using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Footwork
{
    /// <summary>Whether a teleport may land at a point, in its level's axes.</summary>
    public delegate bool LandingRule(Vec3 point, Vec3 normal, ulong collider);

    /// <summary>The height in metres at x and z times terrain.spacing, in its level's axes. It must be the same each time.</summary>
    public delegate float HeightFunction(long x, long z);

    /// <summary>A world to walk in, which keeps its memory where the library can reach it until it is disposed.</summary>
    public sealed class Level : IDisposable
    {
        private readonly List<GCHandle> handles = new List<GCHandle>();
        private readonly Box[] boxes = Array.Empty<Box>();
        private readonly Portal[] portals;
        private readonly Terrain[] terrain = new Terrain[1];
        private readonly Callbacks callbacks;
        private World world;

        /// <summary>A level of boxes. A surface's collider is its box's place in the list.</summary>
        public Level(Box[] boxes, int portalCount = 0, Axes axes = Axes.OpenXR) : this(null, portalCount, axes == Axes.Unity)
        {
            this.boxes = Array.ConvertAll(boxes, box => Mirror ? box.Mirrored() : box);
            world.Boxes = Pin(this.boxes);
            world.BoxesCount = (uint)boxes.Length;
        }

        /// <summary>A level whose queries an engine answers.</summary>
        public Level(IWorld engine, int portalCount = 0, Axes axes = Axes.OpenXR)
            : this(engine ?? throw new ArgumentNullException(nameof(engine)), portalCount, axes == Axes.Unity)
        {
        }

        private Level(IWorld engine, int portalCount, bool mirror)
        {
            Mirror = mirror;
            callbacks = new Callbacks(engine, mirror);
            handles.Add(GCHandle.Alloc(callbacks));
            callbacks.Connect(ref world, handles[0]);
            portals = new Portal[portalCount];
            world.Portals = Pin(portals);
            world.PortalsCount = (uint)portalCount;
        }

        /// <summary>For the functions of <see cref="Fw"/>, and so in the library's axes.</summary>
        public World World => handles.Count > 0 ? world : throw new ObjectDisposedException(nameof(Level));

        /// <summary>For the functions of <see cref="Fw"/>, after <see cref="AddTerrain"/>.</summary>
        public ref Terrain Terrain => ref terrain[0];

        /// <summary>Asked about each teleport's landing, unless it is null.</summary>
        public LandingRule LandingRule
        {
            get => callbacks.LandingRule;
            set => callbacks.LandingRule = value;
        }

        internal bool Mirror { get; }

        /// <summary>Makes a level of many boxes fast. The first <paramref name="count"/> must not be set afterwards.</summary>
        public void IndexBoxes(int count)
        {
            var still = new Box[count];
            Array.Copy(boxes, still, count);
            var nodes = new BoxNode[Math.Max((2 * count) - 1, 0)];
            Fw.IndexBoxes(still, nodes);
            world = World;
            world.Nodes = Pin(nodes);
            world.NodesCount = (uint)nodes.Length;
        }

        public void SetBox(int index, Box box) => boxes[index] = Mirror ? box.Mirrored() : box;

        /// <summary>A portal leads nowhere until it is set. In Unity's axes, a mouth's front is its own -Z.</summary>
        public void SetPortal(int index, Portal portal) => portals[index] = Mirror ? portal.Mirrored() : portal;

        /// <summary>Adds endless ground, and gives the window's memory, which <see cref="Fw.TerrainStream"/> fills.</summary>
        public void AddTerrain(ref Settings settings, out BlockSlot[] slots, out float[] heights, HeightFunction own = null)
        {
            if (World.Terrain != IntPtr.Zero)
            {
                throw new InvalidOperationException("The level has terrain already.");
            }

            Fw.TerrainInit(ref settings, out terrain[0]);
            callbacks.Heights = own;
            var source = new HeightSource { Context = world.Context, Height = own == null ? IntPtr.Zero : Callbacks.HeightPointer };
            Fw.TerrainUseHeights(ref terrain[0], source);
            Fw.TerrainMeasure(ref terrain[0], 1, out TerrainSizes sizes);
            slots = new BlockSlot[sizes.Slots];
            heights = new float[checked((int)sizes.WindowHeights)];
            Pin(slots);
            Pin(heights);
            Fw.TerrainAttach(ref terrain[0], slots, heights);
            world.Terrain = Pin(terrain);
        }

        public void Dispose()
        {
            handles.ForEach(handle => handle.Free());
            handles.Clear();
            terrain[0] = default(Terrain);
        }

        internal void ThrowIfEngineFailed() => callbacks.ThrowIfFailed();

        private IntPtr Pin(Array array)
        {
            var handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Add(handle);
            return handle.AddrOfPinnedObject();
        }
    }
}
