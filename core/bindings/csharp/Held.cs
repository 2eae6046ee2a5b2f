// Something in the runtime that C# holds. It is let go on Dispose, or else some time after it has become garbage.
using System;

namespace Cantrip
{
    public abstract class Held : IDisposable
    {
        /// <summary>If not null, the handle is this bundle's and ends with it.</summary>
        readonly Held owner;

        internal Held(Runtime runtime, ulong handle, Held owner = null)
        {
            Runtime = runtime;
            Handle = handle;
            this.owner = owner;
        }

        ~Held() { Release(); }

        public Runtime Runtime { get; }
        internal ulong Handle { get; private set; }
        internal bool IsDisposed => Handle == 0;

        public virtual void Dispose()
        {
            Release();
            GC.SuppressFinalize(this);
        }

        /// <summary>For passing it to a runtime, which must be its own.</summary>
        internal ulong HandleIn(Runtime runtime)
        {
            if (runtime != Runtime)
                throw new CantripException($"The {GetType().Name} belongs to another runtime.");
            return IsDisposed && !runtime.IsDisposed ? throw new ObjectDisposedException(GetType().Name) : Handle;
        }

        internal ulong LiveHandle => HandleIn(Runtime);

        void Release()
        {
            if (owner != null || IsDisposed)
                return;
            ulong handle = Handle;
            Handle = 0;
            Runtime.Release(handle);
        }
    }
}
