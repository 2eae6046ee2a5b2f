// What a script and a machine's type share: each is a file that has been checked and compiled.
using System.Collections.Generic;
using System.Linq;

namespace Cantrip
{
    public abstract unsafe class Loaded : Held
    {
        internal Loaded(Runtime runtime, Opened opened, string name, Bundle bundle)
            : base(runtime, opened.Handle, bundle)
        {
            Name = name;
            Diagnostics = opened.Diagnostics;
        }

        public string Name { get; }
        /// <summary>Its errors and warnings when it was loaded. One that has errors cannot run.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
        public bool HasErrors => Diagnostics.Any(each => each.Severity != Severity.Warning);

        /// <summary>The domain that it names or turned out to need. Empty if none.</summary>
        public string Domain
        {
            get
            {
                var name = default(NativeText);
                Runtime.Check(Native.cantrip_domain_of(Runtime.Handle, LiveHandle, &name));
                return name.ToString();
            }
        }
    }

    /// <summary>
    /// What the library gave for a file, and what it reported meanwhile. The handle is 0 if there is none.
    /// </summary>
    unsafe struct Opened
    {
        public delegate Status Opener(ulong* handle);

        public ulong Handle;
        public IReadOnlyList<Diagnostic> Diagnostics;

        public static Opened By(Runtime runtime, Opener open)
        {
            var opened = default(Opened);
            using (runtime.Enter())
            {
                opened.Diagnostics = runtime.Gather(() =>
                {
                    ulong handle = 0;
                    Status status = open(&handle);
                    if (status != Status.NotFound)
                        runtime.Check(status);
                    opened.Handle = handle;
                });
            }
            return opened;
        }
    }
}
