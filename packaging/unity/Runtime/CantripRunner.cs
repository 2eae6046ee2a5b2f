// Put one in the first scene. It loads the designers' bundle, ticks PseudocodeHelper's runtime, and ends it.
using UnityEngine;

namespace Cantrip
{
    // Early, so that scripts see the objects that the last frame destroyed as [NULL] before the game runs any.
    [DefaultExecutionOrder(-1000)]
    [AddComponentMenu("Cantrip/Cantrip Runner")]
    public sealed class CantripRunner : MonoBehaviour
    {
        static CantripRunner current;

        [Tooltip("What `cantrip export` wrote, in a file whose name ends in .bytes.")]
        public TextAsset bundle;

        [Tooltip("Lets the studio see runs and reload scripts. Only in the editor and in development builds.")]
        public bool liveLink;

        void Awake()
        {
            if (current != null)
            {
                // Its scene was loaded again. Two would make time pass twice as fast.
                enabled = false;
                Destroy(this);
                return;
            }
            current = this;
            DontDestroyOnLoad(transform.root.gameObject);
            if (bundle != null)
                PseudocodeHelper.LoadBundle(bundle.bytes);
#if !CANTRIP_NO_LINK
            if (liveLink && Debug.isDebugBuild)
                PseudocodeHelper.Runtime.StartLink(UnitySetup.ProjectFolder, Application.productName);
#endif
        }

        void Update()
        {
            PseudocodeHelper.Tick(Time.deltaTime);
        }

        void OnDestroy()
        {
            if (!ReferenceEquals(current, this))
                return;
            current = null;
            PseudocodeHelper.Shutdown();
        }
    }
}
