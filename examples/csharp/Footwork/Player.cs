using System;

namespace Footwork
{
    /// <summary>The player, both hands and the props, in a level and in its axes. No method of a tick allocates.</summary>
    public sealed class Player
    {
        private readonly Level level;
        private readonly bool mirror;
        private readonly PropSlot[] props;
        private Settings settings;
        private Rig rig;

        public Player(Level level, int propCount = 0, ComfortPreset preset = ComfortPreset.Standard)
        {
            this.level = level ?? throw new ArgumentNullException(nameof(level));
            mirror = level.Mirror;
            props = new PropSlot[propCount];
            Fw.SettingsInit(preset, out settings);
            Fw.RigInit(null, out rig);
        }

        /// <summary>For the functions of <see cref="Fw"/>.</summary>
        public ref Settings Settings => ref settings;

        /// <summary>For the functions of <see cref="Fw"/>.</summary>
        public ref Rig Rig => ref rig;

        /// <summary>A setting by its name, such as "walk.speed". A toggle is 0 or 1, and a choice is its number.</summary>
        public double this[string setting]
        {
            get
            {
                Fw.SettingsGet(ref settings, setting, out double value);
                return value;
            }

            set => Fw.SettingsSet(ref settings, setting, value);
        }

        /// <summary>Nothing tracked and nothing pressed, in the Earth's gravity.</summary>
        public static RigInput NewInput()
        {
            Fw.RigInputInit(out RigInput input);
            return input;
        }

        /// <summary>One tick. If the engine throws in a query, that counts as a miss and is thrown after the tick.</summary>
        public void Step(ref RigInput input, float dt, out RigResult result)
        {
            Fw.RigStep(ref rig, props, mirror ? input.Mirrored() : input, ref settings, level.World, dt, out result);
            if (mirror)
            {
                result = result.Mirrored();
            }

            level.ThrowIfEngineFailed();
        }

        /// <summary>What to draw when the share <paramref name="alpha"/> of a tick has passed since the last one.</summary>
        public PlayerView View(float alpha, Pose? freshHead)
        {
            Fw.RigView(ref rig, alpha, mirror ? freshHead?.Mirrored() : freshHead, out PlayerView view);
            return mirror ? view.Mirrored() : view;
        }

        /// <summary>Where to draw the prop in a hand, if it has one. Side 0 is left and 1 is right.</summary>
        public Pose? ViewHeld(uint side, Relocation origin, Pose? freshHand)
        {
            Fw.RigViewHeld(ref rig, props, side, Across(origin), mirror ? freshHand?.Mirrored() : freshHand, out bool held, out Pose pose);
            return held ? Across(pose) : default(Pose?);
        }

        /// <summary>Writes the aim's line to <paramref name="points"/>. Either array may be null.</summary>
        public TeleportAim AimTeleport(TeleportRequest request, TeleportAnchor[] anchors, ArcPoint[] points)
        {
            TeleportAim aim;
            World world = level.World;
            MirrorInPlace(anchors);
            Fw.RigAimTeleport(ref rig, props, mirror ? request.Mirrored() : request, anchors, ref settings, world, points, out aim);
            MirrorInPlace(anchors);
            for (int i = 0; mirror && i < aim.Points; ++i)
            {
                points[i] = points[i].Mirrored();
            }

            level.ThrowIfEngineFailed();
            return mirror ? aim.Mirrored() : aim;
        }

        /// <summary>Puts the feet at the spot, facing its forward, and gives the jump.</summary>
        public Relocation Place(Pose spot)
        {
            Fw.RigPlace(ref rig, props, Across(spot), out Relocation jump);
            return Across(jump);
        }

        /// <summary>Moves the player and what they hold through a world that stays: a camera cut.</summary>
        public void Carry(Relocation by) => Fw.RigCarry(ref rig, props, Across(by));

        /// <summary>Puts the player and every prop in new world coordinates. Nobody sees it.</summary>
        public void Rebase(Relocation by) => Fw.RigRebase(ref rig, props, Across(by));

        public void GiveImpulse(Vec3 velocity) => Fw.RigGiveImpulse(ref rig, mirror ? velocity.Mirrored() : velocity);

        /// <summary>After a tick on terrain: the origin shift, if one was due. Move all else in the level by it.</summary>
        public Relocation? KeepNearZero()
        {
            Fw.TerrainKeepNearZero(ref level.Terrain, ref rig, props, out bool shifted, out Relocation shift);
            return shifted ? Across(shift) : default(Relocation?);
        }

        public void SetProp(uint index, Prop prop) => Fw.SetProp(props, index, mirror ? prop.Mirrored() : prop);

        public Prop GetProp(uint index)
        {
            Fw.GetProp(props, index, out Prop prop);
            return mirror ? prop.Mirrored() : prop;
        }

        /// <summary>Takes the state of a player with as many props, to save it or to roll back.</summary>
        public void CopyFrom(Player other)
        {
            if (other?.props.Length != props.Length)
            {
                throw new ArgumentException("It must be a player with as many props.", nameof(other));
            }

            rig = other.rig;
            other.props.CopyTo(props, 0);
        }

        private Pose Across(Pose pose) => mirror ? pose.Mirrored() : pose;

        private Relocation Across(Relocation by) => mirror ? by.Mirrored() : by;

        private void MirrorInPlace(TeleportAnchor[] anchors)
        {
            for (int i = 0; mirror && i < anchors?.Length; ++i)
            {
                anchors[i] = anchors[i].Mirrored();
            }
        }
    }
}
